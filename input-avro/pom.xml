<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sinter</groupId>
    <artifactId>sinter-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sinter-input-avro</artifactId>
  <description>Lets statements read Avro's generic and specific records in place.</description>

  <dependencies>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-spi</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.avro</groupId>
      <artifactId>avro</artifactId>
      <version>1.12.1</version>
    </dependency>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-backend-bytebuddy</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-backend-janino</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-XX:TieredStopAtLevel=1</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
