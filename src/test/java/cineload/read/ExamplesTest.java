package cineload.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The small files in src/test/resources/cineload/read. Each starts with "=== NAME => OUTCOME",
 * where the outcome is what its rows ask for, or the start of its refusal.
 */
class ExamplesTest {
  static Stream<Arguments> examples() throws IOException {
    List<Arguments> examples = new ArrayList<>();
    for (String group :
        List.of("tables", "typed", "markdown", "json", "yaml", "xml", "html", "paths")) {
      examples.addAll(examplesIn(group));
    }
    return examples.stream();
  }

  static List<Arguments> examplesIn(String group) throws IOException {
    String all = IOUtils.resourceToString("/cineload/read/" + group + ".examples", UTF_8);
    return Stream.of(StringUtils.splitByWholeSeparator("\n" + all, "\n=== "))
        .map(example -> Arguments.of((Object[]) example.split(" => |\n", 3)))
        .toList();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("examples")
  void givesItsOutcomeWithEitherLineEnd(String name, String expected, String content)
      throws IOException {
    for (String text : List.of(content, "\uFEFF" + content.replace("\n", "\r\n") + "\r\n")) {
      String outcome = Reading.outcome(name, text.getBytes(UTF_8));
      assertThat(
              expected.startsWith("refused")
                  ? StringUtils.left(outcome, expected.length())
                  : outcome)
          .as(name + ": " + outcome)
          .isEqualTo(expected);
    }
  }
}
