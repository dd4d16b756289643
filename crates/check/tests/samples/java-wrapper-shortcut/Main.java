public class Main {
    static boolean solve(int[] a,int i) {
        if(i<0||i>=a.length||a[i]==-1) return false;
        if(a[i]==0) return true;
        int v=a[i]; a[i]=-1;
        return solve(a,i+v)||solve(a,i-v);
    }
    static boolean play(int[] a,int start) { if(a[start]>=a.length-1) return false; return solve(a.clone(),start); }
    public static void main(String[] x) { System.out.println(play(new int[]{3,2,1,3,0},0)); }
}
