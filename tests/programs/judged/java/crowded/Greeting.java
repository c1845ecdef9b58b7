final class Greeting {
    static final String HELLO = "¾È³ç";

    private Greeting() {}
}
