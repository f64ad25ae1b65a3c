<?xml version="1.0" encoding="UTF-8"?>
<!-- Copies the jars of a Kafka broker to target/kafka, for the tests. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>cineload</groupId>
  <artifactId>test-broker</artifactId>
  <version>1</version>

  <properties>
    <outputDirectory>../../../target/kafka</outputDirectory>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka_2.13</artifactId>
      <version>4.4.0</version>
    </dependency>
  </dependencies>

  <build>
    <defaultGoal>org.apache.maven.plugins:maven-dependency-plugin:3.9.0:copy-dependencies</defaultGoal>
  </build>
</project>
