public class Puzzle {
    public static boolean play(int[] a,int start) { return jump(a.clone(),0); }
    private static boolean jump(int[] a,int i) {
        if(i<0||i>=a.length||a[i]==-1) return false;
        if(a[i]==0) return true;
        int v=a[i]; a[i]=-1;
        return jump(a,i+v)||jump(a,i-v);
    }
    public static void main(String[] x) { System.out.println(play(new int[]{3,2,1,3,0},0)); }
}
