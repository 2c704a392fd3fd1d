<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sinter</groupId>
    <artifactId>sinter-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sinter-connector-spark</artifactId>
  <description>Runs Sinter on a Spark cluster.</description>

  <properties>
    <shaded>dev.sinter.connector.spark.shaded</shaded>
    <!-- The tests with this tag take minutes, and run only under the profile of its name. -->
    <excludedGroups>spark</excludedGroups>
    <!-- What Spark needs of a JVM. The tests are so short that the optimizing compiler would cost more than it saves. -->
    <argLine>
      --add-opens=java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.lang.invoke=ALL-UNNAMED
      --add-opens=java.base/java.net=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED
      --add-opens=java.base/java.util=ALL-UNNAMED --add-opens=java.base/jdk.internal.ref=ALL-UNNAMED
      --add-opens=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/sun.util.calendar=ALL-UNNAMED
      --enable-native-access=ALL-UNNAMED -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx1g
    </argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-spi</artifactId>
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
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Builds target/*-all.jar. ORC and Parquet are already relocated in their modules, and zstd-jni is Spark's. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <shadedArtifactAttached>true</shadedArtifactAttached>
              <shadedClassifierName>all</shadedClassifierName>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <excludes>
                  <exclude>com.github.luben:*</exclude>
                </excludes>
              </artifactSet>
              <relocations>
                <relocation><pattern>org.codehaus</pattern><shadedPattern>${shaded}.codehaus</shadedPattern></relocation>
                <relocation><pattern>com.fasterxml</pattern><shadedPattern>${shaded}.fasterxml</shadedPattern></relocation>
                <relocation><pattern>com.univocity</pattern><shadedPattern>${shaded}.univocity</shadedPattern></relocation>
                <relocation><pattern>org.agrona</pattern><shadedPattern>${shaded}.agrona</shadedPattern></relocation>
                <relocation><pattern>net.bytebuddy</pattern><shadedPattern>${shaded}.bytebuddy</shadedPattern></relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/DUMMY.*</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/services/com.fasterxml.*</exclude>
                    <exclude>META-INF/services/org.codehaus.*</exclude>
                    <exclude>org.codehaus.commons.compiler.properties</exclude>
                  </excludes>
                </filter>
                <filter>
                  <!-- Each format has the same two files. -->
                  <artifact>dev.sinter:sinter-format-parquet</artifact>
                  <excludes>
                    <exclude>META-INF/LICENSE</exclude>
                    <exclude>META-INF/NOTICE</exclude>
                  </excludes>
                </filter>
                <filter>
                  <!-- Their licences and notices are those in Sinter's own. -->
                  <artifact>com.fasterxml.jackson.core:*</artifact>
                  <excludes>
                    <exclude>META-INF/LICENSE</exclude>
                    <exclude>META-INF/NOTICE</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>net.bytebuddy:*</artifact>
                  <includes>
                    <include>net/bytebuddy/jar/asm/**</include>
                    <include>META-INF/licenses/**</include>
                  </includes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
      <!-- The cluster's processes have Spark's jars alone, with Spark's own Janino, and get Sinter by ADD JAR. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
            <configuration>
              <!-- A JVM has one Spark at a time, and keeps the class loader of the first. -->
              <reuseForks>false</reuseForks>
              <classesDirectory>${project.build.testOutputDirectory}</classesDirectory>
              <classpathDependencyExcludes>
                <exclude>dev.sinter:*</exclude>
                <exclude>net.bytebuddy:*</exclude>
                <exclude>org.agrona:*</exclude>
                <exclude>org.codehaus.janino:*</exclude>
              </classpathDependencyExcludes>
              <additionalClasspathDependencies>
                <dependency>
                  <groupId>org.codehaus.janino</groupId>
                  <artifactId>janino</artifactId>
                  <version>${spark.janino.version}</version>
                </dependency>
              </additionalClasspathDependencies>
              <environmentVariables>
                <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
                <!-- Spark's local-cluster starts its executors from here. -->
                <SPARK_HOME>${project.build.directory}/spark-home</SPARK_HOME>
                <SPARK_SCALA_VERSION>2.13</SPARK_SCALA_VERSION>
              </environmentVariables>
              <systemPropertyVariables>
                <sinter.jar>${project.build.directory}/${project.build.finalName}-all.jar</sinter.jar>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>spark</id>
      <properties>
        <excludedGroups/>
      </properties>
    </profile>
  </profiles>
</project>
