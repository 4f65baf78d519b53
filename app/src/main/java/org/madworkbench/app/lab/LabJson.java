package org.madworkbench.app.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonSerializer;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.Variants;

/**
 * The lab's records as JSON, for another process or a later run. It mirrors their fields, so it is
 * no format for users.
 */
public final class LabJson {
  private static final Gson GSON = create();

  private record DeviceName(int index, String identity) {
    Device find() {
      return Devices.all().stream()
          .filter(device -> device.index() == index && device.identity().equals(identity))
          .findFirst()
          .orElseThrow(() -> new DeviceException("the device " + identity + " is no longer there"));
    }
  }

  private record VariantName(String name, Optional<String> ownText) {
    static VariantName of(Variant variant) {
      return new VariantName(
          variant.name(), Optional.of(variant).filter(Variant::isOwn).map(Variant::text));
    }

    Variant find() {
      return ownText.map(text -> Variant.own(name, text)).orElseGet(() -> Variants.named(name));
    }
  }

  private LabJson() {}

  public static byte[] write(Object value) {
    return GSON.toJson(value).getBytes(UTF_8);
  }

  /** Throws an unchecked exception for damaged text, and if a device that it names has gone. */
  public static <T> T read(Path file, Class<T> type) throws IOException {
    return Objects.requireNonNull(GSON.fromJson(Files.readString(file), type));
  }

  private static Gson create() {
    GsonBuilder json =
        new GsonBuilder()
            .serializeNulls()
            .serializeSpecialFloatingPointValues()
            .registerTypeAdapterFactory(new Optionals());
    as(
        json,
        Device.class,
        DeviceName.class,
        d -> new DeviceName(d.index(), d.identity()),
        DeviceName::find);
    as(json, Variant.class, VariantName.class, VariantName::of, VariantName::find);
    as(json, Duration.class, Long.class, Duration::toNanos, Duration::ofNanos);
    as(json, Instant.class, String.class, Instant::toString, Instant::parse);
    as(json, BitSet.class, long[].class, BitSet::toLongArray, BitSet::valueOf);

    as(json, Path.class, String.class, Path::toString, Path::of);
    return json.create();
  }

  /** Writes and reads one type as another that Gson knows. */
  private static <T, S> void as(
      GsonBuilder json,
      Class<T> type,
      Class<S> standIn,
      Function<T, S> there,
      Function<S, T> back) {
    JsonSerializer<T> writer = (value, declared, context) -> context.serialize(there.apply(value));
    JsonDeserializer<T> reader =
        (element, declared, context) -> back.apply(context.deserialize(element, standIn));
    json.registerTypeHierarchyAdapter(type, writer).registerTypeHierarchyAdapter(type, reader);
  }

  /** An empty Optional is null. */
  private static final class Optionals implements TypeAdapterFactory {
    @Override
    @SuppressWarnings("unchecked") // T is an Optional, as the first line sees to.
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
      if (type.getRawType() == Optional.class && type.getType() instanceof ParameterizedType of) {
        return (TypeAdapter<T>)
            around(gson.getAdapter(TypeToken.get(of.getActualTypeArguments()[0])));
      }
      return null;
    }

    private static <V> TypeAdapter<Optional<V>> around(TypeAdapter<V> content) {
      return new TypeAdapter<>() {
        @Override
        public void write(JsonWriter out, Optional<V> value) throws IOException {
          content.write(out, value.orElse(null));
        }

        @Override
        public Optional<V> read(JsonReader in) throws IOException {
          return Optional.ofNullable(content.read(in));
        }
      };
    }
  }
}
