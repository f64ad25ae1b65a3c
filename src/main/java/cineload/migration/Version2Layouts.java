package cineload.migration;

import cineload.db.Database;
import cineload.db.Json;
import cineload.imports.Imports;
import cineload.imports.ListNames;
import cineload.read.ContentDigest;
import cineload.read.Layout;
import cineload.read.choice.ReadOptions;
import cineload.read.choice.Role;
import cineload.read.choice.Roles;
import cineload.read.diary.Diary;
import cineload.read.source.Source;
import cineload.read.source.Sources;
import cineload.title.TitleStyle;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Converts the imports of versions 1 and 2. Their layouts had only three column roles and no
 * source, and imports were versions of one list only if their names were identical.
 */
record Version2Layouts(Database database, Imports imports, Sources sources) {
  void rewrite() {
    List<Integer> ids = database.numbers("SELECT id FROM import ORDER BY id");
    // nameFor must see only the earlier imports, so the keys are cleared and then set in order.
    database.update("UPDATE import SET list_key = ''");
    Set<String> inFile = new HashSet<>();
    int firstId = 0;
    String file = "";
    for (int id : ids) {
      String name = database.texts("SELECT name FROM import WHERE id = ?", id).get(0);
      if (!ListNames.file(name).equals(file) || !inFile.add(name)) {
        inFile = new HashSet<>(Set.of(name));
        firstId = id;
        file = ListNames.file(name);
      }
      Layout layout = layout(id, name);
      String ownName = imports.nameFor(name, layout);
      database.update(
          "UPDATE import SET layout = ?, name = ?, list_key = ?, file_key = ?, first_id = ? WHERE"
              + " id = ?",
          Json.write(layout),
          ownName,
          ListNames.key(ownName),
          ListNames.fileKey(name),
          firstId,
          id);
    }
  }

  private Layout layout(int id, String name) {
    JsonNode old =
        Json.read(
            database.texts("SELECT layout FROM import WHERE id = ?", id).get(0), JsonNode.class);
    List<String> header = old.path("header").valueStream().map(JsonNode::asText).toList();
    Map<Role, List<String>> roles = new EnumMap<>(Role.class);
    for (Role role : List.of(Role.TITLE, Role.YEAR, Role.ID)) {
      Roles.find(old.path("choice").path(role.word()).asText(), header)
          .ifPresent(column -> roles.put(role, List.of(column)));
    }
    Source source = source(id, name, header);
    return new Layout(
        header,
        TitleStyle.valueOf(old.path("style").asText()),
        Json.read(old.path("choice").toString(), ReadOptions.class),
        source,
        new Roles(roles).or(source.roles()),
        new ContentDigest(old.at("/content/bytes").asLong(), old.at("/content/sha256").asText()),
        old.path("longestRow").asInt(),
        old.path("lastLine").asInt(),
        List.of(),
        Diary.NONE);
  }

  private Source source(int id, String name, List<String> header) {
    return sources.recognise(
        name,
        header,
        database
            .texts(
                "SELECT cells FROM cineload2_entry WHERE import_id = ? ORDER BY line LIMIT 10", id)
            .stream()
            .<Map<String, String>>map(cells -> Json.read(cells, Json.CELLS))
            .toList());
  }
}
