package cineload.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.provider.index.Dataset;
import cineload.title.Spelling;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.apache.hc.core5.net.URIBuilder;

/** Answers like OMDb, on loopback, from a small catalogue in the jar. */
public final class SampleOmdb implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final List<CSVRecord> films;
  private final HttpServer server;

  public SampleOmdb() throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setDelimiter('|').setHeader().get();
    try (CSVParser catalogue = CSVParser.parse(resource("catalogue.csv"), format)) {
      films = catalogue.getRecords();
    }
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  /** A sample list to load, with titles written the way people write them. */
  public static String list() throws IOException {
    return resource("list.csv");
  }

  /**
   * Writes default versions of the routes that users edit. A jar built from an edited checkout
   * holds the user's own destinations, which must not receive the sample data.
   */
  public static void writePlainHooks(Path routes) throws IOException {
    Files.createDirectories(routes);
    Map<String, String> hooks =
        Map.of(
            "rows",
            "row', steps: [to: 'direct:record'",
            "films",
            "film', steps: [to: 'direct:store'",
            "settled",
            "row-settled', steps: [stop: {}",
            "finished",
            "import-finished', steps: [stop: {}",
            "problems",
            "problem', steps: [stop: {}");
    for (Map.Entry<String, String> hook : hooks.entrySet()) {
      Files.writeString(
          routes.resolve(hook.getKey() + ".camel.yaml"),
          "- from: {uri: 'direct:" + hook.getValue() + "]}");
    }
  }

  /** Writes the catalogue in the form of IMDb's datasets, with made-up votes. */
  public void writeDatasets(Path folder) throws IOException {
    for (Dataset dataset : List.of(Dataset.RATINGS, Dataset.BASICS, Dataset.AKAS)) {
      try (Writer out =
          new OutputStreamWriter(
              new GZIPOutputStream(Files.newOutputStream(folder.resolve(dataset.fileName()))),
              UTF_8)) {
        out.write(dataset.header() + "\n");
        for (CSVRecord film : films) {
          String cells =
              switch (dataset) {
                case RATINGS -> "7.0|10000";
                case BASICS ->
                    String.join(
                        "|",
                        "movie",
                        film.get("Title"),
                        "",
                        "0",
                        film.get("Year"),
                        "",
                        "120",
                        film.get("Genre"));
                default -> "1|" + film.get("Translation") + "|||||0";
              };
          out.write((film.get("imdbID") + "|" + cells + "\n").replace('|', '\t'));
        }
      }
    }
  }

  public String address() {
    return "http://localhost:" + server.getAddress().getPort() + "/";
  }

  private void answer(HttpExchange exchange) throws IOException {
    Map<String, String> query = new HashMap<>();
    new URIBuilder(exchange.getRequestURI())
        .setPlusAsBlank(true)
        .getQueryParams()
        .forEach(pair -> query.put(pair.getName(), pair.getValue()));
    Map<String, String> body =
        films.stream()
            .filter(film -> matches(film, query))
            .findFirst()
            .map(CSVRecord::toMap)
            .orElse(Map.of("Response", "False", "Error", "Movie not found!"));
    byte[] bytes = JSON.writeValueAsBytes(body);
    try (exchange) {
      exchange.getResponseHeaders().set("Content-Type", "application/json; charset=utf-8");
      exchange.sendResponseHeaders(200, bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }

  private static boolean matches(CSVRecord film, Map<String, String> query) {
    String title = query.get("t");
    if (title == null) {
      return film.get("imdbID").equals(query.get("i"));
    }
    return Spelling.letters(film.get("Title")).contains(Spelling.letters(title))
        && film.get("Year").equals(query.getOrDefault("y", film.get("Year")));
  }

  private static String resource(String name) throws IOException {
    return IOUtils.resourceToString("/cineload/demo/" + name, UTF_8);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
