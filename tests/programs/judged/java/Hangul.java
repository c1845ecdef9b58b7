/** Its class has a Hangul name, and one that is not its file's. */
class 미로 {
    public static void main(String[] args) {
        System.out.println("안녕");
    }
}
