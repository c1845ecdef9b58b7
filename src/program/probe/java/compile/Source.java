import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import javax.tools.SimpleJavaFileObject;

/** Source text in memory. */
final class Source extends SimpleJavaFileObject {
    final String name;
    final String text;

    Source(String name, String text) {
        super(uri(name), Kind.SOURCE);
        this.name = name;
        this.text = text;
    }

    static URI uri(String name) {
        String path = URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
        return URI.create("source:///" + path);
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** A public class may have any name, whatever its file is called. */
    @Override
    public boolean isNameCompatible(String className, Kind kind) {
        return !className.equals("module-info") && !className.equals("package-info");
    }
}
