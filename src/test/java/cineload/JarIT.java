package cineload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Sandbox;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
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
  void rowsNearTheLimitLoadInASmallHeap() throws Exception {
    repeat(
        Files.newOutputStream(box.folder.resolve("a.csv")),
        "Title,Note\n",
        ("Heat," + "x".repeat(190_000) + "\n").repeat(5));
    assertThat(box.jar("load", "a.csv").expect(0)).contains("750 loaded");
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
