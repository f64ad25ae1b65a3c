<configuration>
  <appender name="command" class="cineload.cli.Logs">
    <!-- A message stays on one line, whatever text of a user's is in it. -->
    <pattern>%d{yyyy-MM-dd HH:mm:ss} %-5level %replace(%msg){'\R', ' '}%n%ex</pattern>
  </appender>

  <!-- The log steps of routes show at this level. -->
  <root level="INFO">
    <appender-ref ref="command"/>
  </root>
  <logger name="org" level="WARN"/>
  <logger name="com" level="WARN"/>
  <logger name="io" level="WARN"/>

  <!-- cineload reports the failures of these in its own words. -->
  <logger name="com.zaxxer.hikari" level="OFF"/>
  <logger name="org.springframework" level="OFF"/>
  <logger name="org.quartz" level="OFF"/>
  <logger name="org.apache.camel.impl.engine" level="OFF"/>
  <logger name="org.apache.camel.main" level="OFF"/>
  <logger name="org.apache.camel.component.file.GenericFileOnCompletion" level="OFF"/>
  <logger name="org.apache.camel.processor.errorhandler" level="OFF"/>
  <logger name="org.apache.kafka" level="OFF"/>
  <logger name="org.apache.camel.component.kafka.consumer" level="OFF"/>
  <logger name="org.apache.camel.component.quartz" level="OFF"/>
  <logger name="io.vertx" level="OFF"/>
</configuration>
