<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sinter</groupId>
    <artifactId>sinter-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sinter-embedded</artifactId>
  <description>The engine and one backend as one jar and one module, with their libraries under other names.</description>

  <properties>
    <shaded>dev.sinter.embedded.shaded</shaded>
  </properties>

  <dependencies>
    <!-- It is bundled, with all that it brings. -->
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-backend-bytebuddy</artifactId>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Relocation comes before compilation, so that module-info is checked against what the jar holds. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/relocated.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <excludes>
                  <exclude>dev.sinter:sinter-embedded</exclude>
                </excludes>
              </artifactSet>
              <relocations>
                <relocation>
                  <pattern>com.fasterxml.jackson</pattern>
                  <shadedPattern>${shaded}.jackson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.univocity</pattern>
                  <shadedPattern>${shaded}.univocity</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>net.bytebuddy</pattern>
                  <shadedPattern>${shaded}.bytebuddy</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.agrona</pattern>
                  <shadedPattern>${shaded}.agrona</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>dev.sinter:*</artifact>
                  <includes>
                    <include>dev/**</include>
                    <include>META-INF/services/*</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>com.fasterxml.jackson.core:*</artifact>
                  <includes>
                    <include>com/**</include>
                    <include>META-INF/*-LICENSE</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>com.univocity:*</artifact>
                  <includes>
                    <include>com/**</include>
                  </includes>
                </filter>
                <filter>
                  <!-- The backend uses only the visitor layer. -->
                  <artifact>net.bytebuddy:*</artifact>
                  <includes>
                    <include>net/bytebuddy/jar/asm/*</include>
                    <include>META-INF/licenses/*</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>org.agrona:*</artifact>
                  <includes>
                    <include>org/agrona/*</include>
                    <include>org/agrona/concurrent/*</include>
                    <include>org/agrona/hints/*</include>
                  </includes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${project.build.outputDirectory}/dev"/>
                <unzip src="${project.build.directory}/relocated.jar" dest="${project.build.outputDirectory}"/>
                <copy todir="${project.build.outputDirectory}/META-INF">
                  <fileset dir="${project.basedir}/.." includes="LICENSE NOTICE"/>
                </copy>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <!-- Its documentation is that of sinter-api. -->
          <skip>true</skip>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
