public class Puzzle {
    public static boolean canWin(int[] a,int i) {
        if(i<0||i>=a.length||a[i]==-1) return false;
        if(a[i]==0) return true;
        int v=mark(a,i);
        return canWin(a,i+v)||canWin(a,i-v);
    }
    static int mark(int[] a,int i) { int v=a[i]; a[i]=-1; return v; }
}
