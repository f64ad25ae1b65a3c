package cineload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class VideoFolderTest {
  @AutoClose private final Sandbox box = new Sandbox();

  private Path put(String path, String content) throws IOException {
    Path file = box.folder.resolve("disk").resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, content);
  }

  @Test
  void theNightlyScanOfTheManualRuns() throws Exception {
    put("Heat (1995).mkv", "");
    String command =
        StringUtils.substringAfter(
            Sandbox.fromDocs("feeds.md", "A disk, every night"), "cineload.jar ");
    assertThat(box.run(0, command.strip().replace("/srv/films", "disk").split(" ", -1)))
        .contains("1 loaded");
  }

  @Test
  void aFolderIsOneListAndLoadingItAgainIsItsNextVersion() throws Exception {
    Path heat = put("Heat (1995)/movie.mkv", "12345");
    put("Heat (1995)/sample.avi", "");
    put("Heat (1995)/poster.jpg", "");
    put("Other/x1.avi", "");
    put(
        "Other/x1.nfo",
        "<movie><uniqueid type=\"imdb\">tt0078748</uniqueid><plot>tt0116282</plot></movie>");
    put(".Trash/Fargo (1996).mkv", "");
    Files.createSymbolicLink(heat.resolveSibling("loop"), box.folder.resolve("disk"));
    Files.createSymbolicLink(heat.resolveSibling("broken.mkv"), box.folder.resolve("gone"));

    assertThat(box.run(0, "preview", "disk")).contains("a folder of videos");
    assertThat(box.run(0, "load", "disk"))
        .contains("3 rows: 2 loaded, 1 skipped")
        .doesNotContain("Misses");
    assertThat(box.result(1, "omdb_id")).containsExactly("tt0113277", "", "tt0078748");
    assertThat(box.result(1, "path")).startsWith(heat.toString());
    assertThat(box.result(1, "size")).startsWith("5");
    assertThat(box.run(0, "load", "./disk/")).contains("has not changed");

    put("Fargo.1996.720p.mkv", "");
    Files.delete(heat);
    assertThat(box.run(0, "load", "disk")).contains("1 added, 1 removed");
    assertThat(box.run(0, "export", "disk")).contains("Fargo");

    PathUtils.cleanDirectory(box.folder.resolve("disk"));
    assertThat(box.run(1, "load", "disk")).contains("Is its disk mounted?");
    assertThat(box.count("import")).isEqualTo(2);
  }
}
