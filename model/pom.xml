<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.likeness</groupId>
    <artifactId>likeness-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>likeness-model</artifactId>
  <!-- Its own version, so that users can pin it. The first number is the model's edition. -->
  <version>2.0.0</version>
  <description>The embedded detector, landmarks and recogniser.</description>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>.</directory>
        <includes>
          <include>NOTICE</include>
        </includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- The weights hardly shrink, and inflating them would slow every start. -->
          <archive>
            <compress>false</compress>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
