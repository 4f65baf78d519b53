package org.madworkbench.dataset.sheet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.madworkbench.dataset.sheet.Sheet.Line;
import org.madworkbench.io.InputException;

/** Tables that are an array of flat JSON objects. */
public final class JsonSheets {
  // Python writes NaN and Infinity bare.
  private static final JsonFactory JSON =
      JsonFactory.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();
  private static final Pattern OPENING = Pattern.compile("\\s*(\\[\\s*[\\]{]|\\{\\s*\")");

  private JsonSheets() {}

  /** The values of one flat object by key, or nothing if {@code text} is not a whole one. */
  public static Optional<Map<String, String>> object(String text) {
    try (JsonParser json = JSON.createParser(text)) {
      return json.nextToken() == JsonToken.START_OBJECT
          ? Optional.of(fields(json))
          : Optional.empty();
    } catch (IOException notJson) {
      return Optional.empty();
    }
  }

  static boolean looksLikeJson(String text) {
    return OPENING.matcher(text).lookingAt();
  }

  static Sheet parse(String source, String text, Header header) {
    Map<String, Integer> columns = new LinkedHashMap<>();
    List<Line> lines = new ArrayList<>();
    try (JsonParser json = JSON.createParser(text)) {
      try {
        expect(json, json.nextToken() == JsonToken.START_ARRAY);
        while (json.nextToken() == JsonToken.START_OBJECT) {
          lines.add(new Line(json.currentLocation().getLineNr(), cells(fields(json), columns)));
        }
        expect(json, json.currentToken() == JsonToken.END_ARRAY && json.nextToken() == null);
      } catch (IOException e) {
        int line = json.currentLocation().getLineNr();
        throw new InputException(
            source + ": line " + line + ": cut off, or not a JSON array of flat objects", e);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    List<String> names = List.copyOf(columns.keySet());
    if (!lines.isEmpty() && !header.test().test(names)) {
      throw SheetBuilder.noHeader(source, header, Stream.of(names));
    }
    SheetBuilder sheet = new SheetBuilder(source, names);
    lines.forEach(line -> sheet.add(line.number(), line.cells()));
    return sheet.build();
  }

  private static List<String> cells(Map<String, String> fields, Map<String, Integer> columns) {
    fields.keySet().forEach(key -> columns.putIfAbsent(key, columns.size()));
    return columns.keySet().stream().map(column -> fields.getOrDefault(column, "")).toList();
  }

  private static Map<String, String> fields(JsonParser json) throws IOException {
    Map<String, String> fields = new LinkedHashMap<>();
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String key = json.currentName();
      JsonToken value = json.nextToken();
      expect(json, value != null && value.isScalarValue());
      fields.put(key, value == JsonToken.VALUE_NULL ? "" : json.getText());
    }
    return fields;
  }

  private static void expect(JsonParser json, boolean met) throws JsonParseException {
    if (!met) {
      throw new JsonParseException(json, "unexpected " + json.currentToken());
    }
  }
}
