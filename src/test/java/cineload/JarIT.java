package cineload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.FakeImdb;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Sandbox;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.PfxOptions;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The packaged jar, alone in an empty folder and in a small heap. */
class JarIT {
  @AutoClose private final Sandbox box = new Sandbox();

  @Test
  void theDemoNeedsNothingElse() throws Exception {
    box.env.clear();
    assertThat(box.jar("demo").expect(0)).contains("12 loaded, 3 unsure").doesNotContain("WARN");
  }

  @Test
  void aDataFolderMayHaveAnyName() throws Exception {
    box.env.put("CINELOAD_DATA", "my films + more & 100% #1?{x}");
    box.jar("watch").address();
    box.write("my films + more & 100% #1?{x}/inbox/a.txt", "Heat");
    Sandbox.eventually(
        () -> assertThat(box.folder.resolve("my films + more & 100% #1?{x}/done/a.txt")).exists());
  }

  @Test
  void inputPastALimitIsRefusedWithoutFillingTheHeap() throws Exception {
    String block = "x".repeat(1 << 20);
    repeat(Files.newOutputStream(box.folder.resolve("cell.csv")), "Title,Year\nHeat,\"", block);
    repeat(Files.newOutputStream(box.folder.resolve("string.json")), "[\"", block);
    repeat(
        new GZIPOutputStream(Files.newOutputStream(box.folder.resolve("packed.csv.gz"))),
        "Title\n",
        "x\n".repeat(1 << 19));
    ZipOutputStream workbook =
        new ZipOutputStream(Files.newOutputStream(box.folder.resolve("text.xlsx")));
    workbook.putNextEntry(new ZipEntry("xl/workbook.xml"));
    repeat(workbook, "", "<a>".repeat(1 << 18));
    try (RandomAccessFile sparse =
        new RandomAccessFile(box.folder.resolve("huge.csv").toFile(), "rw")) {
      sparse.setLength(3L << 30);
    }
    box.write("deep.json", "[{\"a\":".repeat(100_000));
    String output =
        box.jar(
                "load",
                "cell.csv",
                "string.json",
                "packed.csv.gz",
                "text.xlsx",
                "huge.csv",
                "deep.json")
            .expect(1);
    assertThat(output.lines()).hasSize(6).allMatch(line -> line.contains("the limit of"));
  }

  @Test
  void rowsNearTheLimitLoadAndAreServedInASmallHeap() throws Exception {
    repeat(
        Files.newOutputStream(box.folder.resolve("a.csv")),
        "Title,Note\n",
        ("Heat," + "x".repeat(190_000) + "\n").repeat(5));
    assertThat(box.jar("load", "a.csv").expect(0)).contains("750 loaded");

    Client client = new Client(box.jar("watch").address());
    List<String> paths =
        new ArrayList<>(List.of("/imports/1/rows?limit=300", "/imports/1/rows?q=zzz"));
    paths.addAll(Collections.nCopies(20, "/review/1?show=all"));
    paths.addAll(Collections.nCopies(20, "/imports/1/rows?limit=10"));
    assertThat(paths.stream().map(client::statusOf).toList())
        .extracting(CompletableFuture::join)
        .containsOnly(200);
  }

  @Test
  void theVersionNamesCamelsToo() throws Exception {
    assertThat(box.jar("--version").expect(0))
        .matches("cineload [\\d.]+\\RApache Camel 4[\\d.]+\\R");
  }

  @Test
  void indexFollowsARedirectToHttps() throws Exception {
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    String options =
        "-genkeypair -keyalg EC -dname CN=sets -ext san=ip:127.0.0.1 -keystore sets.p12 -storepass"
            + " changeit";
    box.process(Stream.concat(Stream.of(keytool), Stream.of(options.split(" ", -1))).toList())
        .expect(0);
    PfxOptions key =
        new PfxOptions().setPath(box.folder.resolve("sets.p12").toString()).setPassword("changeit");
    try (FakeImdb imdb = new FakeImdb()) {
      imdb.add("tt0000011", "movie", "Salt Roads", 1990, 900);
      HttpServer secure =
          FakeOmdb.listen(
              FakeOmdb.VERTX
                  .createHttpServer(new HttpServerOptions().setSsl(true).setKeyCertOptions(key))
                  .requestHandler(imdb::serve));
      HttpServer plain =
          FakeOmdb.listen(
              FakeOmdb.VERTX
                  .createHttpServer()
                  .requestHandler(
                      request ->
                          request
                              .response()
                              .setStatusCode(301)
                              .putHeader(
                                  "Location",
                                  "https://127.0.0.1:" + secure.actualPort() + request.path())
                              .end()));
      box.env.put("CINELOAD_INDEX_URL", "http://127.0.0.1:" + plain.actualPort() + "/");
      box.javaOptions.addAll(
          List.of(
              "-Djavax.net.ssl.trustStore=sets.p12",
              "-Djavax.net.ssl.trustStorePassword=changeit"));
      assertThat(box.jar("index").expect(0)).contains("Title index: 1 title");
      Stream.of(plain, secure).forEach(HttpServer::close);
    }
  }

  @Test
  void theLauncherKeepsItsClassArchiveInAnotherTimeZone() throws Exception {
    Set<String> archives = new HashSet<>();
    for (String zone : List.of("UTC0", "JST-9")) {
      box.env.put("TZ", zone);
      box.launcher("--version").expect(0);
      archives.addAll(List.of(new File("target").list((folder, name) -> name.endsWith(".jsa"))));
    }
    assertThat(archives).hasSize(1);
  }

  private static void repeat(OutputStream file, String start, String block) throws IOException {
    try (file) {
      file.write(start.getBytes(UTF_8));
      for (int copy = 0; copy < 150; copy++) {
        file.write(block.getBytes(UTF_8));
      }
    }
  }
}
