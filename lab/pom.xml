<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>tsume</groupId>
    <artifactId>tsume</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>tsume-lab</artifactId>
  <description>Parallel simulation and statistics</description>

  <properties>
    <test.compilerLevel>4</test.compilerLevel>
  </properties>

  <dependencies>
    <dependency>
      <groupId>tsume</groupId>
      <artifactId>tsume-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-interval</artifactId>
      <version>1.2</version>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
      <version>1.16</version>
    </dependency>
  </dependencies>
</project>
