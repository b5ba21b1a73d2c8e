<?xml version="1.0" encoding="UTF-8"?>
<!-- Eclipse and VS Code would mark a bound goal as an error, or build the wiki on every save. -->
<lifecycleMappingMetadata>
  <pluginExecutions>
    <pluginExecution>
      <pluginExecutionFilter>
        <goals>
          <goal>bundle</goal>
          <goal>check</goal>
          <goal>wiki</goal>
        </goals>
      </pluginExecutionFilter>
      <action>
        <ignore/>
      </action>
    </pluginExecution>
  </pluginExecutions>
</lifecycleMappingMetadata>
