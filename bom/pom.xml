<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, whose versions of other libraries it would force on its users. -->
  <groupId>dev.sinter</groupId>
  <artifactId>sinter-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <description>The versions of Sinter's artifacts.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-spi</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-memory-agrona</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-engine</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-backend-janino</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-backend-bytebuddy</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-files</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-format-orc</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-format-parquet</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-format-text</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-functions-icu</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-functions-sketches</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-connector-jdbc</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sinter</groupId>
        <artifactId>sinter-connector-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <!-- Only so that `mvn spotless:apply` finds its plugin in every module. -->
  <build>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
      </plugin>
    </plugins>
  </build>
</project>
