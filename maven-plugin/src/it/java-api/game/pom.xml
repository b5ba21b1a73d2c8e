<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>java-api</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>tide-game</artifactId>
  <dependencies>
    <dependency>
      <groupId>it</groupId>
      <artifactId>tide</artifactId>
      <version>1.0</version>
    </dependency>
  </dependencies>
</project>
