<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sinter</groupId>
    <artifactId>sinter-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sinter-cli</artifactId>
  <description>The sinter command.</description>

  <properties>
    <jline.version>4.6.0</jline.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-api</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-reader</artifactId>
      <version>${jline.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>${jline.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-backend-janino</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-backend-bytebuddy</artifactId>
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
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-functions-icu</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.sinter</groupId>
      <artifactId>sinter-functions-sketches</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <!-- Leaves every runtime jar in target/modules, which is the command's module path. -->
  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <outputDirectory>${project.build.directory}/modules</outputDirectory>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeGroupIds>org.codehaus.janino</excludeGroupIds>
              <outputDirectory>${project.build.directory}/modules</outputDirectory>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Janino's jars carry a dummy signature. Checking it would add 0.1 s to every start, so they are copied without. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <macrodef name="unsigned">
                  <attribute name="jar"/>
                  <attribute name="module"/>
                  <sequential>
                    <basename property="@{module}.file" file="@{jar}"/>
                    <jar destfile="${project.build.directory}/modules/${@{module}.file}">
                      <zipfileset src="@{jar}" excludes="META-INF/MANIFEST.MF META-INF/DUMMY.*"/>
                      <manifest>
                        <attribute name="Automatic-Module-Name" value="@{module}"/>
                      </manifest>
                    </jar>
                  </sequential>
                </macrodef>
                <unsigned jar="${org.codehaus.janino:janino:jar}" module="org.codehaus.janino"/>
                <unsigned jar="${org.codehaus.janino:commons-compiler:jar}" module="org.codehaus.commons.compiler"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
