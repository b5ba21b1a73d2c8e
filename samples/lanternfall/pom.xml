<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.spawnite.samples</groupId>
  <artifactId>lanternfall</artifactId>
  <version>1.0.0</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>com.spawnite</groupId>
      <artifactId>engine-pages</artifactId>
      <version>0.1.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>com.spawnite</groupId>
        <artifactId>spawnite-maven-plugin</artifactId>
        <version>0.1.0</version>
        <!-- Optional: builds both editions of the wiki with every `mvn package`. -->
        <executions>
          <execution>
            <id>developers</id>
            <phase>package</phase>
            <goals>
              <goal>wiki</goal>
            </goals>
            <configuration>
              <strict>true</strict>
            </configuration>
          </execution>
          <execution>
            <id>players</id>
            <phase>package</phase>
            <goals>
              <goal>wiki</goal>
            </goals>
            <configuration>
              <audience>players</audience>
              <outputDirectory>${project.build.directory}/dist/players</outputDirectory>
              <strict>true</strict>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
