package cineload.migration;

import cineload.db.Database;
import cineload.db.Json;
import cineload.read.Content;
import cineload.read.Layout;
import cineload.read.choice.Role;
import cineload.read.choice.Roles;
import cineload.read.diary.Diary;
import cineload.read.source.Source;
import cineload.read.source.Sources;
import cineload.title.TitleStyle;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Rewrites the layouts of versions 1 and 2, which knew of three roles and of no sources. */
record Version2Layouts(Database database, Sources sources) {
  void rewrite() {
    for (int id : database.numbers("SELECT id FROM import")) {
      database.update("UPDATE import SET layout = ? WHERE id = ?", Json.write(layout(id)), id);
    }
  }

  private Layout layout(int id) {
    JsonNode old =
        Json.read(database.texts("SELECT layout FROM import WHERE id = ?", id).get(0), Json.TREE);
    List<String> header = old.path("header").valueStream().map(JsonNode::asText).toList();
    Map<Role, List<String>> roles = new EnumMap<>(Role.class);
    for (Role role : List.of(Role.TITLE, Role.YEAR, Role.ID)) {
      Roles.find(old.path("choice").path(role.word()).asText(), header)
          .ifPresent(column -> roles.put(role, List.of(column)));
    }
    Source source = source(id, header);
    return new Layout(
        header,
        TitleStyle.valueOf(old.path("style").asText()),
        Json.read(old.path("choice").toString(), Json.OPTIONS),
        source,
        new Roles(roles).or(source.roles()),
        new Content(old.at("/content/bytes").asLong(), old.at("/content/sha256").asText()),
        old.path("longestRow").asInt(),
        old.path("lastLine").asInt(),
        List.of(),
        Diary.NONE);
  }

  private Source source(int id, List<String> header) {
    return sources.recognise(
        database.texts("SELECT name FROM import WHERE id = ?", id).get(0),
        header,
        database
            .texts(
                "SELECT cells FROM cineload2_entry WHERE import_id = ? ORDER BY line LIMIT 10", id)
            .stream()
            .<Map<String, String>>map(cells -> Json.read(cells, Json.CELLS))
            .toList());
  }
}
