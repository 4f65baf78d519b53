package org.madworkbench.app.cli;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.gate.Condition;
import org.madworkbench.gate.Gate;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The mixin for {@code --fail-if}. */
final class GateOption {
  @Option(
      names = "--fail-if",
      paramLabel = "CONDITION",
      order = 20,
      converter = Parser.class,
      description =
          "Exit with 1 if this holds for any image: a metric, one of > >= < <=, and a number or, for damage, a verdict. May be repeated.")
  List<Condition> conditions = new ArrayList<>();

  Gate gate() {
    return new Gate(conditions);
  }

  static final class Parser implements ITypeConverter<Condition> {
    @Override
    public Condition convert(String text) {
      try {
        return Condition.parse(text)
            .orElseThrow(
                () ->
                    new TypeConversionException(
                        "'"
                            + text
                            + "' is not a condition such as \"damage > slight\" or \"mad > 40\", which the shell needs in quotes"));
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }
}
