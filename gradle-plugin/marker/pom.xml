<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.spawnite</groupId>
    <artifactId>spawnite-wiki-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <groupId>com.spawnite.wiki</groupId>
  <artifactId>com.spawnite.wiki.gradle.plugin</artifactId>
  <packaging>pom</packaging>
  <name>Spawnite Wiki Gradle plugin marker</name>
  <description>Leads Gradle from the plugin's id to its jar.</description>

  <dependencies>
    <dependency>
      <groupId>com.spawnite</groupId>
      <artifactId>spawnite-gradle-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
