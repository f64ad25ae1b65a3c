package cineload.read.source;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import cineload.problem.Problem;
import cineload.read.choice.Role;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * The content of one YAML file, which describes a site's exports.
 *
 * @param parts null if the file does not describe a zip or a workbook
 */
record SourceFile(@Nullable Parts parts, List<Source> layouts) {
  private static final ObjectMapper YAML =
      YAMLMapper.builder()
          .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .build();

  /**
   * Which files of the export's zip, or which sheets of its workbook, are lists.
   *
   * @param has the export is recognised if any of its parts matches one of these patterns
   */
  record Parts(List<String> has, @Nullable List<String> lists, @Nullable List<String> except) {
    boolean isList(String part) {
      return lists == null || CellPatterns.anyFits(lists, part);
    }

    boolean isExcepted(String part) {
      return except != null && CellPatterns.anyFits(except, part);
    }
  }

  /** Parses a source file. Its top-level fields are defaults for each of its layouts. */
  static SourceFile parse(String fileName, String text) {
    try {
      if (!(YAML.readTree(text) instanceof ObjectNode top)) {
        throw wrong(fileName, "It must have fields such as \"name\" and \"columns\".");
      }
      top.putIfAbsent("name", top.textNode(FilenameUtils.getBaseName(fileName)));
      Parts parts = YAML.treeToValue(top.remove("parts"), Parts.class);
      JsonNode layouts =
          requireNonNullElse(top.remove("layouts"), top.arrayNode().add(top.objectNode()));
      List<Source> sources = new ArrayList<>();
      for (JsonNode layout : layouts) {
        if (!(layout instanceof ObjectNode fields) || !layouts.isArray()) {
          throw wrong(fileName, "Each of its layouts must start with a dash and have fields.");
        }
        sources.add(
            checked(fileName, YAML.treeToValue(top.deepCopy().setAll(fields), Source.class)));
      }
      if (parts != null && parts.has == null) {
        throw wrong(fileName, "Its \"parts\" needs \"has\", by which the export is recognised.");
      }
      return new SourceFile(parts, sources);
    } catch (UnrecognizedPropertyException e) {
      throw wrong(fileName, "There is no field \"" + e.getPropertyName() + "\".");
    } catch (JsonMappingException e) {
      throw wrong(fileName, describe(e));
    } catch (JsonProcessingException e) {
      throw wrong(fileName, "It is not valid YAML at line " + e.getLocation().getLineNr() + ".");
    }
  }

  private static String describe(JsonMappingException e) {
    if (e instanceof InvalidFormatException format && format.getTargetType() == Role.class) {
      return "There is no role \"%s\". The roles are %s."
          .formatted(
              format.getValue(), Stream.of(Role.values()).map(Role::word).collect(joining(", ")));
    }
    return e.getPath().isEmpty()
        ? "It is not valid YAML. " + e.getOriginalMessage()
        : "The value of \"" + e.getPath().get(0).getFieldName() + "\" is not of the right kind.";
  }

  private static Source checked(String fileName, Source source) {
    Integer scale = source.ratingScale();
    if (source.columns().isEmpty() && source.links().isEmpty()) {
      throw wrong(fileName, "It needs \"columns\" or \"links\", by which a list is recognised.");
    } else if (source.columns().size() == 1
        && source.columns().get(0).stream().anyMatch(name -> name.contains(", "))) {
      throw wrong(fileName, "Write its \"columns\" in brackets, as in [Title, Year].");
    } else if (scale != null && (scale < 1 || scale > 100)) {
      throw wrong(fileName, "Its \"rating-scale\" must be from 1 to 100.");
    } else if (source.timeZone() != null
        && !ZoneId.getAvailableZoneIds().contains(source.timeZone())) {
      throw wrong(fileName, "Its \"time-zone\" must be a name such as UTC or Asia/Tokyo.");
    }
    return source;
  }

  private static Problem wrong(String fileName, String cause) {
    return Problem.usage("The source file " + fileName + " cannot be used. " + cause);
  }
}
