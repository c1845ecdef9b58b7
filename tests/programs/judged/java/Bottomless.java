/** Faulty: its recursion has no end. Its stack is small, so that the test is quick. */
public class Bottomless {
    static int fall(int depth) {
        return fall(depth + 1) + 1;
    }

    public static void main(String[] args) throws InterruptedException {
        System.out.print("falling");
        Thread thread = new Thread(null, () -> fall(0), "", 1 << 20);
        thread.start();
        thread.join();
        System.exit(1);
    }
}
