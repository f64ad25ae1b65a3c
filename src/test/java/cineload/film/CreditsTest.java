package cineload.film;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CreditsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Robert Downey, Jr., Jude Law                                 | Robert Downey, Jr. + Jude Law
          Robert Downey Jr., Jude Law                                  | Robert Downey Jr. + Jude Law
          Mario Puzo (screenplay), F. Coppola, Mario Puzo (novel)      | Mario Puzo + F. Coppola
          Ann Lee (based on "Up, Down (1950)", a play), Bo Li, III (story) | Ann Lee + Bo Li, III
          Billy Wilder, I.A.L. Diamond, Cher                           | Billy Wilder + I.A.L. Diamond + Cher
          English, Norse, Old, Old English, Greek, Ancient (to 1453)   | English + Norse, Old + Old English + Greek, Ancient
          Korea, South, South Africa                                   | Korea, South + South Africa
          Italy, Federal Republic of Yugoslavia                        | Italy + Federal Republic of Yugoslavia
          """)
  void splits(String list, String names) {
    assertThat(String.join(" + ", Credits.split(list))).isEqualTo(names);
  }
}
