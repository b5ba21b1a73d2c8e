<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>bin</id>
  <formats>
    <format>zip</format>
  </formats>
  <files>
    <file>
      <source>${project.build.directory}/spawnite-wiki.jar</source>
    </file>
    <file>
      <source>src/main/launcher/spawnite-wiki</source>
      <fileMode>0755</fileMode>
      <lineEnding>unix</lineEnding>
    </file>
    <file>
      <source>src/main/launcher/spawnite-wiki.cmd</source>
      <lineEnding>windows</lineEnding>
    </file>
    <file>
      <source>${project.build.directory}/spawnite-wiki.bash</source>
      <outputDirectory>completion</outputDirectory>
    </file>
    <file>
      <source>../LICENSE</source>
    </file>
  </files>
</assembly>
