package org.madworkbench.ssimulacra2;

/** The weights that Sneyers fitted to people's ratings for SSIMULACRA 2.1. */
final class Weights {
  /** Each row is the structure, ringing and blur of one channel, scale and norm. */
  private static final double[][] ROWS = {
    {0, 0.0007376606707406586, 0}, // X 0, norm 1
    {0, 0.0007793481682867309, 0}, // X 0, norm 4
    {0, 0.0004371155730107379, 0}, // X 1, norm 1
    {1.1041726426657346, 0.00066284834129271, 0.00015231632783718752}, // X 1, norm 4
    {0, 0.0016406437456599754, 0}, // X 2, norm 1
    {1.8422455520539298, 11.441172603757666, 0}, // X 2, norm 4
    {0.0007989109436015163, 0.000176816438078653, 0}, // X 3, norm 1
    {1.8787594979546387, 10.94906990605142, 0}, // X 3, norm 4
    {0.0007289346991508072, 0.9677937080626833, 0}, // X 4, norm 1
    {0.00014003424285435884, 0.9981766977854967, 0.00031949755934435053}, // X 4, norm 4
    {0.0004550992113792063, 0, 0}, // X 5, norm 1
    {0.0013648766163243398, 0, 0}, // X 5, norm 4
    {0, 0, 0}, // Y 0, norm 1
    {7.466890328078848, 0, 17.445833984131262}, // Y 0, norm 4
    {0.0006235601634041466, 0, 0}, // Y 1, norm 1
    {6.683678146179332, 0.00037724407979611296, 1.027889937768264}, // Y 1, norm 4
    {225.20515300849274, 0, 0}, // Y 2, norm 1
    {19.213238186143016, 0.0011401524586618361, 0.001237755635509985}, // Y 2, norm 4
    {176.39317598450694, 0, 0}, // Y 3, norm 1
    {24.43300999870476, 0.28520802612117757, 0.0004485436923833408}, // Y 3, norm 4
    {0, 0, 0}, // Y 4, norm 1
    {34.77906344483772, 44.835625328877896, 0}, // Y 4, norm 4
    {0, 0, 0}, // Y 5, norm 1
    {0, 0, 0}, // Y 5, norm 4
    {0, 0.0008680556573291698, 0}, // B 0, norm 1
    {0, 0, 0}, // B 0, norm 4
    {0, 0.0005313191874358747, 0}, // B 1, norm 1
    {0.00016533814161379112, 0, 0}, // B 1, norm 4
    {0, 0, 0}, // B 2, norm 1
    {0.0004179171803251336, 0.0017290828234722833, 0}, // B 2, norm 4
    {0.0020827005846636437, 0, 0}, // B 3, norm 1
    {8.826982764996862, 23.19243343998926, 0}, // B 3, norm 4
    {95.1080498811086, 0.9863978034400682, 0.9834382792465353}, // B 4, norm 1
    {0.0012286405048278493, 171.2667255897307, 0.9807858872435379}, // B 4, norm 4
    {0, 0, 0}, // B 5, norm 1
    {0.0005130064588990679, 0, 0.00010854057858411537}, // B 5, norm 4
  };

  private Weights() {}

  /**
   * The weight that the authors' program gives a term of an image with this many scales. It lists
   * the terms that exist and takes the first rows for them, whatever those were fitted to.
   */
  static double of(Term term, int scales) {
    int row =
        (term.channel() * scales + term.scale()) * Term.Norm.values().length
            + term.norm().ordinal();
    return ROWS[row][term.fault().ordinal()];
  }
}
