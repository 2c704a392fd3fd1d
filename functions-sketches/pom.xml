<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sinter</groupId>
    <artifactId>sinter-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sinter-functions-sketches</artifactId>
  <description>Spark's HLL, Theta, Tuple, KLL and top-k functions, on Apache DataSketches.</description>

  <properties>
    <shaded>dev.sinter.functions.sketches.shaded</shaded>
    <shaded.folder>${project.build.outputDirectory}/dev/sinter/functions/sketches/shaded</shaded.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-spi</artifactId>
    </dependency>

    <!-- Bundled under new package names: no release of DataSketches runs on both JDK 17 and 25 as it is. -->
    <dependency>
      <groupId>org.apache.datasketches</groupId>
      <artifactId>datasketches-java</artifactId>
      <version>6.2.0</version>
      <scope>runtime</scope>
      <optional>true</optional>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.datasketches</groupId>
      <artifactId>datasketches-memory</artifactId>
      <version>3.0.2</version>
      <scope>runtime</scope>
      <optional>true</optional>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Relocation comes before compilation, so the sources name the relocated packages. -->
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
                  <exclude>dev.sinter:*</exclude>
                </excludes>
              </artifactSet>
              <relocations>
                <relocation><pattern>org.apache.datasketches</pattern><shadedPattern>${shaded}</shadedPattern></relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <includes>
                    <include>org/apache/datasketches/common/**</include>
                    <include>org/apache/datasketches/frequencies/**</include>
                    <include>org/apache/datasketches/hash/**</include>
                    <include>org/apache/datasketches/hll/**</include>
                    <include>org/apache/datasketches/kll/**</include>
                    <include>org/apache/datasketches/memory/**</include>
                    <include>org/apache/datasketches/quantilescommon/**</include>
                    <include>org/apache/datasketches/theta/**</include>
                    <include>org/apache/datasketches/thetacommon/**</include>
                    <include>org/apache/datasketches/tuple/**</include>
                  </includes>
                  <excludes>
                    <exclude>org/apache/datasketches/tuple/arrayofdoubles/**</exclude>
                    <exclude>org/apache/datasketches/tuple/strings/**</exclude>
                  </excludes>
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
                <unzip src="${project.build.directory}/relocated.jar" dest="${project.build.outputDirectory}" overwrite="false"/>
                <!--
                  The library refuses every JDK but 8, 11, 17 and 21, for the sake of off-heap memory, which is not used
                  here. In its checkJavaVersion, "bipush 17; if_icmpeq" becomes "bipush 17; if_icmpge".
                  BundledLibraryTest fails if this no longer applies.
                -->
                <replaceregexp file="${shaded.folder}/memory/internal/ResourceImpl.class" encoding="ISO-8859-1"
                               match="(\x10\x11)\x9F" replace="\1&#xA2;"/>
                <copy todir="${project.build.outputDirectory}/META-INF">
                  <fileset dir="${project.basedir}/.." includes="LICENSE NOTICE"/>
                </copy>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
