<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>reactor</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>reactor-tools</artifactId>
</project>
