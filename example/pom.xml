<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>tsume</groupId>
    <artifactId>tsume</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>tsume-example</artifactId>
  <description>A small program that uses the engine as a library</description>

  <dependencies>
    <dependency>
      <groupId>tsume</groupId>
      <artifactId>tsume-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
