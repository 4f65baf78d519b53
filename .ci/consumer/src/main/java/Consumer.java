import java.nio.file.Path;
import org.madworkbench.score.Scorer;

/** Prints the MAD of two files. */
public final class Consumer {
  private Consumer() {}

  public static void main(String[] args) {
    System.out.println(new Scorer().score(Path.of(args[0]), Path.of(args[1])).mad());
  }
}
