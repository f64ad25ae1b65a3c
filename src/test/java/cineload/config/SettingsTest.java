package cineload.config;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cineload.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  @TempDir Path folder;

  private Settings load(String file, Map<String, String> environment) throws IOException {
    Files.createDirectories(folder.resolve("config"));
    Files.writeString(folder.resolve(Settings.FILE), file);
    return Settings.load(folder, environment);
  }

  /**
   * -Dupdate=true writes both files anew. The values in a clone's settings file are its owner's.
   */
  @Test
  void theSettingsFileAndItsDocsAreWrittenFromTheDefinitions() throws IOException {
    Path docs = Path.of("docs/settings.md");
    String table =
        Stream.of(Setting.values())
            .map(
                each ->
                    "| `%s` | %s | %s |\n"
                        .formatted(
                            each,
                            each.defaultValue.isEmpty() ? "" : "`" + each.defaultValue + "`",
                            each.meaning.replace("*", "\\*")))
            .collect(joining("", "|---|---|---|\n", ""));
    if (Boolean.getBoolean("update")) {
      Files.writeString(Path.of(Settings.FILE), Setting.defaultFile());
      Files.writeString(docs, StringUtils.substringBefore(Files.readString(docs), "|---") + table);
    }
    assertThat(Files.readString(docs)).endsWith(table);
    assertThat(Files.readString(Path.of(Settings.FILE)))
        .contains(Setting.defaultFile().replaceAll("=.*", "=").lines().toList());
  }

  @Test
  void theEnvironmentWinsOverTheFileAndTheFileOverTheJar() throws IOException {
    Settings settings =
        load(
            "\uFEFFomdb.rate = 3 \r\nOMDB_CONNECTIONS=4\r\nomdb.api.key=a\r\n",
            Map.of("OMDB_API_KEY", "b"));
    assertThat(
            Stream.of(
                    Setting.OMDB_RATE,
                    Setting.OMDB_CONNECTIONS,
                    Setting.OMDB_API_KEY,
                    Setting.OMDB_PROBE_SECONDS)
                .map(settings::text))
        .containsExactly("3", "4", "b", "900");
  }

  @ParameterizedTest
  @CsvSource({
    "omdb.rate=fast,OMDB_RATE",
    "omdb.rate=0,OMDB_RATE",
    "omdb.rat=5,omdb.rat",
    "omdb.url=omdb,OMDB_URL",
    "cineload.db.url=mysql://x,jdbc:mysql:"
  })
  void aWrongSettingIsNamed(String line, String named) {
    assertThatThrownBy(() -> load(line, Map.of()))
        .isInstanceOf(Problem.class)
        .hasMessageContaining(named);
  }

  @Test
  void aPasswordInsideTheAddressIsASecretToo() throws IOException {
    Secrets secrets =
        new Secrets(
            load("cineload.db.url=jdbc:mysql://me:one1@db/films?password=two2&a=b", Map.of()));
    assertThat(secrets.hide("one1 two2 films")).isEqualTo("*** *** films");
  }
}
