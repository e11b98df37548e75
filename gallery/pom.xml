<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.likeness</groupId>
    <artifactId>likeness-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>likeness-gallery</artifactId>
  <description>Enrolled people: storage, search and clustering.</description>

  <dependencies>
    <dependency>
      <groupId>org.likeness</groupId>
      <artifactId>likeness-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.54.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <version>42.7.15</version>
    </dependency>
    <dependency>
      <groupId>org.likeness</groupId>
      <artifactId>likeness-testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
