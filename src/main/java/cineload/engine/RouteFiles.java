package cineload.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.config.Shipped;
import cineload.problem.Problem;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.camel.spi.Resource;
import org.apache.camel.support.ResourceHelper;
import org.apache.commons.io.IOUtils;
import org.mozilla.universalchardet.ReaderFactory;

/** The route files in force: the jar's, replaced and joined by those in a folder. */
public record RouteFiles(SortedMap<String, String> texts) {
  public static final List<String> SHIPPED =
      Stream.of(
              "api",
              "errors",
              "films",
              "finished",
              "inbox",
              "intake",
              "lookup",
              "misses",
              "monitoring",
              "omdb",
              "refresh",
              "results",
              "store",
              "web")
          .map(name -> name + ".camel.yaml")
          .toList();
  public static final List<String> OPTIONAL = List.of("optional/pages.camel.yaml");

  public static RouteFiles read(Path folder) {
    SortedMap<String, String> texts = new TreeMap<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[!.]*.{yaml,yml}")) {
        for (Path file : files) {
          if (!file.toString().endsWith(".camel.yaml")) {
            throw Problem.usage(
                file + " would not be read: end its name in .camel.yaml, or move it away.");
          }
          try (Reader text = ReaderFactory.createBufferedReader(file.toFile(), UTF_8)) {
            texts.put(file.getFileName().toString(), IOUtils.toString(text));
          }
        }
      } catch (IOException e) {
        throw Problem.usage("Cannot read the routes in " + folder + ": " + Problem.describe(e));
      }
    }
    SHIPPED.forEach(name -> texts.computeIfAbsent(name, any -> Shipped.text("routes/" + name)));
    return new RouteFiles(texts);
  }

  /** The names of the files that differ from another set's. */
  List<String> changedFrom(RouteFiles other) {
    return Stream.concat(texts.keySet().stream(), other.texts.keySet().stream())
        .distinct()
        .filter(name -> !Objects.equals(texts.get(name), other.texts.get(name)))
        .toList();
  }

  /** A file with only comments holds no routes, but Camel would refuse it. */
  public List<Resource> resources() {
    return texts.entrySet().stream()
        .filter(file -> !file.getValue().lines().allMatch(line -> line.matches("\\s*(#.*)?")))
        .map(file -> ResourceHelper.fromBytes(file.getKey(), file.getValue().getBytes(UTF_8)))
        .toList();
  }
}
