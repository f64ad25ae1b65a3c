package cineload.cli;

import static java.util.Objects.requireNonNull;

import cineload.read.choice.ReadOption;
import cineload.read.choice.ReadOptions;
import java.util.EnumMap;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** A flag for each option that says how to read a file. They win over the settings. */
final class ReadFlags {
  private final Map<ReadOption, OptionSpec> flags = new EnumMap<>(ReadOption.class);

  @Spec
  void addTo(CommandSpec mixin) {
    for (ReadOption option : ReadOption.values()) {
      flags.put(
          option,
          OptionSpec.builder(option.flag())
              .paramLabel(
                  option.role == null
                      ? StringUtils.substringAfterLast("_" + option.name(), '_')
                      : "NAME")
              .type(String.class)
              .initialValue("")
              .description(option.description)
              .build());
      mixin.addOption(flags.get(option));
    }
  }

  ReadOptions options() {
    return ReadOptions.of(option -> requireNonNull(flags.get(option)).getValue());
  }
}
