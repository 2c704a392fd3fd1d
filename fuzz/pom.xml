<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sinter</groupId>
    <artifactId>sinter-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sinter-fuzz</artifactId>
  <description>Jazzer targets for what takes text or bytes from outside.</description>

  <properties>
    <unpublished>true</unpublished>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-backend-bytebuddy</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-backend-janino</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-format-orc</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-format-parquet</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-format-text</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer</artifactId>
      <version>0.30.0</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <!-- Leaves the class path in target/lib. -->
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <outputDirectory>${project.build.directory}/lib</outputDirectory>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>lib</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
