package cineload.title;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuestionTest {
  private final ObjectMapper json = new ObjectMapper();
  private final Question heat = new Question(null, "Heat", List.of(), null, null);

  @Test
  void aQuestionWithoutADecadeIsStoredAndKeyedWithoutOne() throws IOException {
    assertThat(json.writeValueAsString(heat)).isEqualTo("{\"title\":\"Heat\"}");
    assertThat(json.readValue("{\"title\":\"Heat\"}", Question.class)).isEqualTo(heat);
    assertThat(heat.key()).isEqualTo("heat|||");
  }

  @Test
  void aTitleThatEndsLikeAnEditionIsKeyedAsWritten() {
    Question asked = (Question) Titles.parse("Heat: Final Cut (1995)", TitleStyle.CELL);
    assertThat(asked.otherTitles()).containsExactly("Heat");
    assertThat(asked.key()).isEqualTo("heat: final cut|1995||");
  }

  @Test
  void aDecadeMakesAnotherQuestion() throws IOException {
    Question nineties = heat.inDecade(1990);
    assertThat(json.readValue(json.writeValueAsString(nineties), Question.class).decade())
        .isEqualTo(1990);
    assertThat(nineties.key())
        .isNotIn(heat.key(), new Question(null, "Heat", List.of(), 1990, null).key());
  }
}
