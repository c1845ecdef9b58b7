import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import javax.tools.SimpleJavaFileObject;

/** A file beside the program. It is read only if the program names its class. */
final class Neighbour extends SimpleJavaFileObject {
    final String className;
    private final File file;

    Neighbour(File file, String className) {
        super(Source.uri(file.getName()), Kind.SOURCE);
        this.file = file;
        this.className = className;
    }

    @Override
    public String getName() {
        return file.getName();
    }

    /**
     * bfscope decodes only the program, so this file is as the learner's editor saved it. What is not UTF-8 is taken
     * for CP949, in which editors on Korean Windows save.
     */
    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
        byte[] bytes;
        try (InputStream stream = new FileInputStream(file)) {
            bytes = stream.readAllBytes();
        }
        try {
            CharsetDecoder strict = StandardCharsets.UTF_8.newDecoder();
            return strict.decode(ByteBuffer.wrap(bytes)).toString().replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, "MS949");
        }
    }
}
