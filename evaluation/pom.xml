<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.likeness</groupId>
    <artifactId>likeness-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>likeness-evaluation</artifactId>
  <description>Protocols, metrics and reports.</description>

  <dependencies>
    <dependency>
      <groupId>org.likeness</groupId>
      <artifactId>likeness-training</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.likeness</groupId>
      <artifactId>likeness-testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
