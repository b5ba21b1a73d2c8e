<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.spawnite</groupId>
    <artifactId>spawnite-wiki-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>spawnite-gradle-plugin</artifactId>
  <name>Spawnite Wiki Gradle plugin</name>
  <description>The tasks spawniteWiki, spawniteBundle, spawniteServe, spawniteCheck and spawniteInit.</description>

  <properties>
    <module.name>com.spawnite.wiki.gradle</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.spawnite</groupId>
      <artifactId>spawnite-wiki-generator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gradleplugins</groupId>
      <artifactId>gradle-api</artifactId>
      <version>8.11.1</version>
      <scope>provided</scope>
      <exclusions>
        <!-- It is only a list of other artifacts, which the Javadoc plugin refuses. -->
        <exclusion>
          <groupId>org.codehaus.groovy</groupId>
          <artifactId>groovy-all</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
