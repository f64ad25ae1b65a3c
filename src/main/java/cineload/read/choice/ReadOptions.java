package cineload.read.choice;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The options that were given for a file. */
public record ReadOptions(Map<ReadOption, String> values) {
  public static final ReadOptions NONE = new ReadOptions(Map.of());

  public static final String TITLE_ADVICE =
      "Name the column with --title-column or --id-column (for watch: CINELOAD_TITLE_COLUMN or"
          + " CINELOAD_ID_COLUMN), by its name or number, or give it the header \"Title\".";

  public ReadOptions {
    values = Collections.unmodifiableMap(new TreeMap<>(values));
  }

  /** Collects the options that are not empty, and refuses an invalid value. */
  public static ReadOptions of(Function<ReadOption, String> given) {
    Map<ReadOption, String> values = new EnumMap<>(ReadOption.class);
    for (ReadOption option : ReadOption.values()) {
      String value = given.apply(option).strip();
      if (!value.isEmpty()) {
        option.check(value);
        values.put(option, value);
      }
    }
    return new ReadOptions(values);
  }

  public static ReadOptions of(ReadOption option, String value) {
    return of(each -> each == option ? value : "");
  }

  @JsonValue
  Map<String, String> toJson() {
    Map<String, String> json = new LinkedHashMap<>();
    values.forEach((option, value) -> json.put(option.parameter(), value));
    return json;
  }

  /**
   * Also reads the form that versions 1 and 2 store: three column names, which count only if
   * "required" says that they were given for this file.
   */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static ReadOptions fromJson(JsonNode json) {
    JsonNode columns =
        json.path("required").asBoolean() ? json : JsonNodeFactory.instance.missingNode();
    return of(
        option -> {
          JsonNode old =
              switch (option) {
                case TITLE_COLUMN -> columns.path("title");
                case YEAR_COLUMN -> columns.path("year");
                case ID_COLUMN -> columns.path("id");
                case RATING_SCALE -> json.at("/diary/scale");
                case DATE_ORDER -> json.at("/diary/order");
                default -> JsonNodeFactory.instance.missingNode();
              };
          return json.path(option.parameter()).asText(old.asText(""));
        });
  }

  public Optional<String> get(ReadOption option) {
    return Optional.ofNullable(values.get(option));
  }

  /** Merges in the later options, which take precedence. The value "auto" removes an option. */
  public ReadOptions overriddenBy(ReadOptions later) {
    Map<ReadOption, String> both = new HashMap<>(values);
    both.putAll(later.values);
    both.values().removeIf(ReadOption.AUTO::equals);
    return new ReadOptions(both);
  }

  /** The columns that these options name, whether or not the list has them. */
  public List<String> columns() {
    return values.entrySet().stream()
        .filter(each -> each.getKey().role != null)
        .map(Map.Entry::getValue)
        .filter(value -> !value.equals(ReadOption.NONE) && !value.equals(ReadOption.AUTO))
        .toList();
  }

  /** The roles that these options give to the columns of this header. */
  public Roles roles(List<String> header) {
    Map<Role, List<String>> roles = new EnumMap<>(Role.class);
    values.forEach(
        (option, value) -> {
          Optional<String> column = Roles.find(value, header);
          if (option.role != null && (column.isPresent() || value.equals(ReadOption.NONE))) {
            roles.put(
                option.role, value.equals(ReadOption.NONE) ? List.of() : List.of(column.get()));
          }
        });
    return new Roles(roles);
  }

  /** Replaces column numbers by names, which stay valid when a column is added to the list. */
  public ReadOptions withNamesIn(List<String> header) {
    return of(
        option ->
            get(option)
                .map(
                    value ->
                        option.role != null && StringUtils.isNumeric(value)
                            ? Roles.find(value, header).orElse(value)
                            : value)
                .orElse(""));
  }

  /** Whether the title or id column is given by number, so that a header is not needed. */
  public boolean needsNoHeader() {
    return Stream.of(ReadOption.TITLE_COLUMN, ReadOption.ID_COLUMN)
        .anyMatch(option -> get(option).filter(Roles::isNumber).isPresent());
  }

  public @Nullable Integer ratingScale() {
    return get(ReadOption.RATING_SCALE).map(Integer::valueOf).orElse(null);
  }

  public @Nullable DayOrder dateOrder() {
    return EnumUtils.getEnumIgnoreCase(DayOrder.class, values.get(ReadOption.DATE_ORDER));
  }

  public Optional<VersionRule> versions() {
    return get(ReadOption.VERSIONS)
        .map(word -> EnumUtils.getEnumIgnoreCase(VersionRule.class, word));
  }

  /** The one profile whose rows count, if one is chosen. */
  public Optional<String> profile() {
    return get(ReadOption.PROFILE).filter(name -> !name.equals(ReadOption.ALL_PROFILES));
  }
}
