package cineload.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cineload.fixture.Sandbox;
import cineload.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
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

  @Test
  void theShippedFileHasEverySettingOnceAndTheDocsListThem() {
    assertThat(
            Shipped.text(Settings.FILE)
                .lines()
                .filter(line -> line.matches("\\w.*"))
                .map(line -> line.split("=", -1)[0]))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Setting.values()).map(Setting::property).toList());
    assertThat(Sandbox.read(Path.of(Settings.FILE)))
        .contains(Stream.of(Setting.values()).map(Setting::property).toList());
    assertThat(Sandbox.read(Path.of("docs/commands.md")))
        .contains(Stream.of(Setting.values()).map(Setting::name).toList());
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
