<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sinter</groupId>
    <artifactId>sinter-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sinter-engine</artifactId>
  <description>Parses, analyzes, optimizes, lowers and runs statements.</description>

  <dependencies>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-spi</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.univocity</groupId>
      <artifactId>univocity-parsers</artifactId>
      <version>2.9.1</version>
    </dependency>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-memory-agrona</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
