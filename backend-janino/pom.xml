<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sinter</groupId>
    <artifactId>sinter-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sinter-backend-janino</artifactId>
  <description>Prints the code tree as Java source and compiles it with Janino.</description>

  <dependencies>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-spi</artifactId>
    </dependency>
    <dependency>
      <groupId>org.codehaus.janino</groupId>
      <artifactId>janino</artifactId>
      <version>3.1.12</version>
    </dependency>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-engine</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-memory-agrona</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
