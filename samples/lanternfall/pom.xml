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
        <!-- Optional: builds the wiki with every `mvn package`. -->
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>wiki</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
