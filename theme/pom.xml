<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.spawnite</groupId>
    <artifactId>spawnite-wiki-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>spawnite-wiki-theme</artifactId>
  <name>Spawnite Wiki theme</name>
  <description>The design tokens, styles, scripts and icons of the site.</description>

  <properties>
    <module.name>com.spawnite.wiki.theme</module.name>
    <vendor.directory>${project.build.outputDirectory}/com/spawnite/wiki/theme/vendor</vendor.directory>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>third-party-scripts</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>mermaid</artifactId>
                  <version>11.14.0</version>
                  <includes>**/dist/mermaid.min.js,**/11.14.0/LICENSE</includes>
                  <outputDirectory>${vendor.directory}/mermaid</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>prismjs</artifactId>
                  <version>1.30.0</version>
                  <includes>**/components/*.min.js,**/1.30.0/components.json,**/LICENSE</includes>
                  <outputDirectory>${vendor.directory}/prism</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>lucide-static</artifactId>
                  <version>0.468.0</version>
                  <includes>**/icons/*.svg,**/LICENSE</includes>
                  <outputDirectory>${vendor.directory}/lucide</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>katex</artifactId>
                  <version>0.18.11</version>
                  <includes>**/dist/katex.min.js,**/dist/katex.min.css,**/dist/fonts/*.woff2,**/0.18.11/LICENSE</includes>
                  <outputDirectory>${vendor.directory}/katex</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>com.vladsch.flexmark</groupId>
                  <artifactId>flexmark-ext-emoji</artifactId>
                  <version>${flexmark.version}</version>
                  <includes>EmojiReference.txt</includes>
                  <outputDirectory>${vendor.directory}/emoji</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
