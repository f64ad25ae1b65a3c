package cineload.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lists that are longer than the part by which they are recognised or parsed. */
class LongListsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          a.md   => `| Title | Year |/|--|--|/`     => `| Film %d | 1995 |/`
          a.md   => `~~~/| Title | Year |/|--|--|/` => `| Film %d | 1995 |/`
          a.md   => `# Mine/`                       => `- Film %d (1995)/  - Good/`
          a.yaml => `films:/`                       => `  f%d: {title: Film %<d, year: 1995}/`
          """)
  void noRowIsLostOrAdded(String name, String start, String item) throws IOException {
    String text = start + IntStream.range(0, 9000).mapToObj(item::formatted).collect(joining());
    assertThat(Reading.read(name, text.replace('/', '\n').getBytes(UTF_8)).split("; ", -1))
        .containsExactly(
            IntStream.range(0, 9000).mapToObj("Film %d (1995)"::formatted).toArray(String[]::new));
  }
}
