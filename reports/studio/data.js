globalThis.studio = {
 "data": {
  "drawings": {
   "loop": "<svg width=\"1161\" height=\"984\" viewBox=\"0.00 0.00 1161.00 984.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The loop chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 973.44)\"><title>loop</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-973.44 1150.13,-973.44 1150.13,10.8 -10.8,10.8\"/><g class=\"cluster\"><title>cluster loop.running</title><path fill=\"#f6f8fa\" stroke=\"#d1d9e0\" d=\"M20,-8C20,-8 842,-8 842,-8 848,-8 854,-14 854,-20 854,-20 854,-818.2 854,-818.2 854,-824.2 848,-830.2 842,-830.2 842,-830.2 20,-830.2 20,-830.2 14,-830.2 8,-824.2 8,-818.2 8,-818.2 8,-20 8,-20 8,-14 14,-8 20,-8\"/><text text-anchor=\"middle\" x=\"41.2\" y=\"-815.4\" font-size=\"12.00\" fill=\"#1f2328\">running</text></g><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"808\" cy=\"-958.32\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>loop.admitting</title><polygon fill=\"white\" stroke=\"none\" points=\"662.98,-838.2 662.98,-941 953.02,-941 953.02,-838.2 662.98,-838.2\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"662.98,-838.2 662.98,-941 953.02,-941 953.02,-838.2 662.98,-838.2\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"663.98,-925.6 663.98,-940 952.02,-940 952.02,-925.6 663.98,-925.6\"/><text x=\"775.59\" y=\"-930.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">admitting</text><g><a xlink:href=\"#loop.admitting%3Aalways%5BceilingIsZero%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"663.98,-911.2 663.98,-925.6 844.01,-925.6 844.01,-911.2 663.98,-911.2\"/><text x=\"663.98\" y=\"-913.6\" font-size=\"12.00\" fill=\"#1f2328\"> [ceilingIsZero] </text></a></g><g><a xlink:href=\"#loop.admitting%3Aalways%5BceilingIsZero%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"844.01,-911.2 844.01,-925.6 952.02,-925.6 952.02,-911.2 844.01,-911.2\"/><text x=\"844.01\" y=\"-913.6\" font-size=\"12.00\" fill=\"#59636e\"> → stopped </text></a></g><g><a xlink:href=\"#loop.admitting%3Aalways%5BcostCeilingUnpriced%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"663.98,-896.8 663.98,-911.2 844.01,-911.2 844.01,-896.8 663.98,-896.8\"/><text x=\"663.98\" y=\"-899.2\" font-size=\"12.00\" fill=\"#1f2328\"> [costCeilingUnpriced] </text></a></g><g><a xlink:href=\"#loop.admitting%3Aalways%5BcostCeilingUnpriced%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"844.01,-896.8 844.01,-911.2 952.02,-911.2 952.02,-896.8 844.01,-896.8\"/><text x=\"844.01\" y=\"-899.2\" font-size=\"12.00\" fill=\"#59636e\"> → stopped </text></a></g><g><a xlink:href=\"#loop.admitting%3Aalways%5BtoolsAreFaulty%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"663.98,-882.4 663.98,-896.8 844.01,-896.8 844.01,-882.4 663.98,-882.4\"/><text x=\"663.98\" y=\"-884.8\" font-size=\"12.00\" fill=\"#1f2328\"> [toolsAreFaulty] </text></a></g><g><a xlink:href=\"#loop.admitting%3Aalways%5BtoolsAreFaulty%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"844.01,-882.4 844.01,-896.8 952.02,-896.8 952.02,-882.4 844.01,-882.4\"/><text x=\"844.01\" y=\"-884.8\" font-size=\"12.00\" fill=\"#59636e\"> → stopped </text></a></g><g><a xlink:href=\"#loop.admitting%3Aalways%5BhooksAreFaulty%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"663.98,-868 663.98,-882.4 844.01,-882.4 844.01,-868 663.98,-868\"/><text x=\"663.98\" y=\"-870.4\" font-size=\"12.00\" fill=\"#1f2328\"> [hooksAreFaulty] </text></a></g><g><a xlink:href=\"#loop.admitting%3Aalways%5BhooksAreFaulty%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"844.01,-868 844.01,-882.4 952.02,-882.4 952.02,-868 844.01,-868\"/><text x=\"844.01\" y=\"-870.4\" font-size=\"12.00\" fill=\"#59636e\"> → stopped </text></a></g><g><a xlink:href=\"#loop.admitting%3Aalways%5BmemoriesAreFaulty%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"663.98,-853.6 663.98,-868 844.01,-868 844.01,-853.6 663.98,-853.6\"/><text x=\"663.98\" y=\"-856\" font-size=\"12.00\" fill=\"#1f2328\"> [memoriesAreFaulty] </text></a></g><g><a xlink:href=\"#loop.admitting%3Aalways%5BmemoriesAreFaulty%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"844.01,-853.6 844.01,-868 952.02,-868 952.02,-853.6 844.01,-853.6\"/><text x=\"844.01\" y=\"-856\" font-size=\"12.00\" fill=\"#59636e\"> → stopped </text></a></g><g><a xlink:href=\"#loop.admitting%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"663.98,-839.2 663.98,-853.6 844.01,-853.6 844.01,-839.2 663.98,-839.2\"/><text x=\"663.98\" y=\"-841.6\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#loop.admitting%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"844.01,-839.2 844.01,-853.6 952.02,-853.6 952.02,-839.2 844.01,-839.2\"/><text x=\"844.01\" y=\"-841.6\" font-size=\"12.00\" fill=\"#59636e\"> → running </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;loop.admitting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M808,-953.73C808,-952.43 808,-950.81 808,-948.96\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"810.45,-949.25 808,-942.25 805.55,-949.25 810.45,-949.25\"/></g><g class=\"node\"><title>loop.running.ready</title><polygon fill=\"white\" stroke=\"none\" points=\"313.38,-725.8 313.38,-799.8 610.62,-799.8 610.62,-725.8 313.38,-725.8\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"313.38,-725.8 313.38,-799.8 610.62,-799.8 610.62,-725.8 313.38,-725.8\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"314.38,-784.4 314.38,-798.8 609.62,-798.8 609.62,-784.4 314.38,-784.4\"/><text x=\"444\" y=\"-789\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">ready</text><g><a xlink:href=\"#loop.running.ready%3Aalways%5BturnCeilingReached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"314.38,-770 314.38,-784.4 487.2,-784.4 487.2,-770 314.38,-770\"/><text x=\"314.38\" y=\"-772.4\" font-size=\"12.00\" fill=\"#1f2328\"> [turnCeilingReached] </text></a></g><g><a xlink:href=\"#loop.running.ready%3Aalways%5BturnCeilingReached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"487.2,-770 487.2,-784.4 609.62,-784.4 609.62,-770 487.2,-770\"/><text x=\"487.2\" y=\"-772.4\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.ready%3Aalways%5BmessageWaits%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"314.38,-755.6 314.38,-770 487.2,-770 487.2,-755.6 314.38,-755.6\"/><text x=\"314.38\" y=\"-758\" font-size=\"12.00\" fill=\"#1f2328\"> [messageWaits] </text></a></g><g><a xlink:href=\"#loop.running.ready%3Aalways%5BmessageWaits%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"487.2,-755.6 487.2,-770 609.62,-770 609.62,-755.6 487.2,-755.6\"/><text x=\"487.2\" y=\"-758\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#loop.running.ready%3Aalways%5BjustCompacted%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"314.38,-741.2 314.38,-755.6 487.2,-755.6 487.2,-741.2 314.38,-741.2\"/><text x=\"314.38\" y=\"-743.6\" font-size=\"12.00\" fill=\"#1f2328\"> [justCompacted] </text></a></g><g><a xlink:href=\"#loop.running.ready%3Aalways%5BjustCompacted%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"487.2,-741.2 487.2,-755.6 609.62,-755.6 609.62,-741.2 487.2,-741.2\"/><text x=\"487.2\" y=\"-743.6\" font-size=\"12.00\" fill=\"#59636e\"> → asking </text></a></g><g><a xlink:href=\"#loop.running.ready%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"314.38,-726.8 314.38,-741.2 487.2,-741.2 487.2,-726.8 314.38,-726.8\"/><text x=\"314.38\" y=\"-729.2\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#loop.running.ready%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"487.2,-726.8 487.2,-741.2 609.62,-741.2 609.62,-726.8 487.2,-726.8\"/><text x=\"487.2\" y=\"-729.2\" font-size=\"12.00\" fill=\"#59636e\"> → measuring </text></a></g></g><g class=\"edge\"><title>loop.admitting&#45;&gt;loop.running.ready</title><path fill=\"none\" stroke=\"#59636e\" d=\"M663.18,-844.19C649.55,-839.62 635.98,-834.92 623,-830.2 600.02,-821.85 575.5,-812.15 552.69,-802.79\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"553.84,-800.61 546.43,-800.21 551.97,-805.14 553.84,-800.61\"/></g><g class=\"node\"><title>loop.stopped</title><path fill=\"none\" stroke=\"#59636e\" d=\"M1099.74,-614.4C1099.74,-614.4 1048.26,-614.4 1048.26,-614.4 1044.53,-614.4 1040.8,-610.67 1040.8,-606.93 1040.8,-606.93 1040.8,-599.47 1040.8,-599.47 1040.8,-595.73 1044.53,-592 1048.26,-592 1048.26,-592 1099.74,-592 1099.74,-592 1103.47,-592 1107.2,-595.73 1107.2,-599.47 1107.2,-599.47 1107.2,-606.93 1107.2,-606.93 1107.2,-610.67 1103.47,-614.4 1099.74,-614.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M1101.07,-618.4C1101.07,-618.4 1046.93,-618.4 1046.93,-618.4 1041.86,-618.4 1036.8,-613.33 1036.8,-608.27 1036.8,-608.27 1036.8,-598.13 1036.8,-598.13 1036.8,-593.07 1041.86,-588 1046.93,-588 1046.93,-588 1101.07,-588 1101.07,-588 1106.14,-588 1111.2,-593.07 1111.2,-598.13 1111.2,-598.13 1111.2,-608.27 1111.2,-608.27 1111.2,-613.33 1106.14,-618.4 1101.07,-618.4\"/><text text-anchor=\"middle\" x=\"1074\" y=\"-599.6\" font-size=\"12.00\" fill=\"#1f2328\">stopped</text></g><g class=\"edge\"><title>loop.admitting&#45;&gt;loop.stopped</title><path fill=\"none\" stroke=\"#59636e\" d=\"M952.72,-847.45C1019.03,-820.55 1091.32,-777.98 1130,-712.8 1143.52,-690.02 1140.95,-677.32 1130,-653.2 1124.75,-641.63 1115.28,-631.73 1105.59,-623.91\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"1107.17,-622.03 1100.11,-619.75 1104.21,-625.93 1107.17,-622.03\"/></g><g class=\"node\"><title>loop.running</title><polygon fill=\"white\" stroke=\"none\" points=\"635.58,-725.8 635.58,-799.8 846.42,-799.8 846.42,-725.8 635.58,-725.8\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"635.58,-725.8 635.58,-799.8 846.42,-799.8 846.42,-725.8 635.58,-725.8\"/><polygon fill=\"#eaeef2\" stroke=\"none\" points=\"636.58,-784.4 636.58,-798.8 845.42,-798.8 845.42,-784.4 636.58,-784.4\"/><text x=\"672.59\" y=\"-789\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">anywhere in running</text><g><a xlink:href=\"#loop.running%3Acancel\"><polygon fill=\"white\" stroke=\"none\" points=\"636.58,-770 636.58,-784.4 737.4,-784.4 737.4,-770 636.58,-770\"/><text x=\"636.58\" y=\"-772.4\" font-size=\"12.00\" fill=\"#1f2328\"> cancel </text></a></g><g><a xlink:href=\"#loop.running%3Acancel\"><polygon fill=\"white\" stroke=\"none\" points=\"737.4,-770 737.4,-784.4 845.42,-784.4 845.42,-770 737.4,-770\"/><text x=\"737.4\" y=\"-772.4\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running%3Adeadline\"><polygon fill=\"white\" stroke=\"none\" points=\"636.58,-755.6 636.58,-770 737.4,-770 737.4,-755.6 636.58,-755.6\"/><text x=\"636.58\" y=\"-758\" font-size=\"12.00\" fill=\"#1f2328\"> deadline </text></a></g><g><a xlink:href=\"#loop.running%3Adeadline\"><polygon fill=\"white\" stroke=\"none\" points=\"737.4,-755.6 737.4,-770 845.42,-770 845.42,-755.6 737.4,-755.6\"/><text x=\"737.4\" y=\"-758\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running%3Asteer\"><polygon fill=\"white\" stroke=\"none\" points=\"636.58,-741.2 636.58,-755.6 737.4,-755.6 737.4,-741.2 636.58,-741.2\"/><text x=\"636.58\" y=\"-743.6\" font-size=\"12.00\" fill=\"#1f2328\"> steer </text></a></g><g><a xlink:href=\"#loop.running%3Asteer\"><polygon fill=\"white\" stroke=\"none\" points=\"737.4,-741.2 737.4,-755.6 845.42,-755.6 845.42,-741.2 737.4,-741.2\"/><text x=\"737.4\" y=\"-743.6\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#loop.running%3Aturn.spent\"><polygon fill=\"white\" stroke=\"none\" points=\"636.58,-726.8 636.58,-741.2 737.4,-741.2 737.4,-726.8 636.58,-726.8\"/><text x=\"636.58\" y=\"-729.2\" font-size=\"12.00\" fill=\"#1f2328\"> turn.spent </text></a></g><g><a xlink:href=\"#loop.running%3Aturn.spent\"><polygon fill=\"white\" stroke=\"none\" points=\"737.4,-726.8 737.4,-741.2 845.42,-741.2 845.42,-726.8 737.4,-726.8\"/><text x=\"737.4\" y=\"-729.2\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g></g><g class=\"node\"><title>loop.closing</title><polygon fill=\"white\" stroke=\"none\" points=\"870.58,-653.2 870.58,-712.8 1117.42,-712.8 1117.42,-653.2 870.58,-653.2\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"870.58,-653.2 870.58,-712.8 1117.42,-712.8 1117.42,-653.2 870.58,-653.2\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"871.58,-697.4 871.58,-711.8 1116.42,-711.8 1116.42,-697.4 871.58,-697.4\"/><text x=\"968.8\" y=\"-702\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">closing</text><g><a xlink:href=\"#loop.closing%3Aalways%5BhasCalls%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"871.58,-683 871.58,-697.4 1008.4,-697.4 1008.4,-683 871.58,-683\"/><text x=\"871.58\" y=\"-685.4\" font-size=\"12.00\" fill=\"#1f2328\"> [hasCalls] </text></a></g><g><a xlink:href=\"#loop.closing%3Aalways%5BhasCalls%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1008.4,-683 1008.4,-697.4 1116.42,-697.4 1116.42,-683 1008.4,-683\"/><text x=\"1008.4\" y=\"-685.4\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#loop.closing%3Aalways%5BbatchIsClosed%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"871.58,-668.6 871.58,-683 1008.4,-683 1008.4,-668.6 871.58,-668.6\"/><text x=\"871.58\" y=\"-671\" font-size=\"12.00\" fill=\"#1f2328\"> [batchIsClosed] </text></a></g><g><a xlink:href=\"#loop.closing%3Aalways%5BbatchIsClosed%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1008.4,-668.6 1008.4,-683 1116.42,-683 1116.42,-668.6 1008.4,-668.6\"/><text x=\"1008.4\" y=\"-671\" font-size=\"12.00\" fill=\"#59636e\"> → stopped </text></a></g><g><a xlink:href=\"#loop.closing%3Abatch.done\"><polygon fill=\"white\" stroke=\"none\" points=\"871.58,-654.2 871.58,-668.6 1008.4,-668.6 1008.4,-654.2 871.58,-654.2\"/><text x=\"871.58\" y=\"-656.6\" font-size=\"12.00\" fill=\"#1f2328\"> batch.done </text></a></g><g><a xlink:href=\"#loop.closing%3Abatch.done\"><polygon fill=\"white\" stroke=\"none\" points=\"1008.4,-654.2 1008.4,-668.6 1116.42,-668.6 1116.42,-654.2 1008.4,-654.2\"/><text x=\"1008.4\" y=\"-656.6\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g></g><g class=\"edge\"><title>loop.running&#45;&gt;loop.closing</title><path fill=\"none\" stroke=\"#59636e\" d=\"M846.1,-729.48C861.47,-724.75 877.28,-719.89 892.58,-715.19\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"893.12,-717.59 899.09,-713.19 891.68,-712.9 893.12,-717.59\"/></g><g class=\"node\"><title>loop.running.measuring</title><polygon fill=\"white\" stroke=\"none\" points=\"160.57,-660.4 160.57,-705.6 551.43,-705.6 551.43,-660.4 160.57,-660.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"160.57,-660.4 160.57,-705.6 551.43,-705.6 551.43,-660.4 160.57,-660.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"161.57,-690.2 161.57,-704.6 550.43,-704.6 550.43,-690.2 161.57,-690.2\"/><text x=\"323.59\" y=\"-694.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">measuring</text><g><a xlink:href=\"#loop.running.measuring%3Ahistory.measured%5BcontextIsFull%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"161.57,-675.8 161.57,-690.2 420.81,-690.2 420.81,-675.8 161.57,-675.8\"/><text x=\"161.57\" y=\"-678.2\" font-size=\"12.00\" fill=\"#1f2328\"> history.measured [contextIsFull] </text></a></g><g><a xlink:href=\"#loop.running.measuring%3Ahistory.measured%5BcontextIsFull%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"420.81,-675.8 420.81,-690.2 550.43,-690.2 550.43,-675.8 420.81,-675.8\"/><text x=\"420.81\" y=\"-678.2\" font-size=\"12.00\" fill=\"#59636e\"> → compacting </text></a></g><g><a xlink:href=\"#loop.running.measuring%3Ahistory.measured\"><polygon fill=\"white\" stroke=\"none\" points=\"161.57,-661.4 161.57,-675.8 420.81,-675.8 420.81,-661.4 161.57,-661.4\"/><text x=\"161.57\" y=\"-663.8\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#loop.running.measuring%3Ahistory.measured\"><polygon fill=\"white\" stroke=\"none\" points=\"420.81,-661.4 420.81,-675.8 550.43,-675.8 550.43,-661.4 420.81,-661.4\"/><text x=\"420.81\" y=\"-663.8\" font-size=\"12.00\" fill=\"#59636e\"> → asking </text></a></g></g><g class=\"edge\"><title>loop.running.ready&#45;&gt;loop.running.measuring</title><path fill=\"none\" stroke=\"#59636e\" d=\"M413.03,-725.86C405.95,-720.66 398.78,-715.4 392.02,-710.43\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"393.72,-708.65 386.63,-706.48 390.82,-712.6 393.72,-708.65\"/></g><g class=\"node\"><title>loop.running.asking</title><polygon fill=\"white\" stroke=\"none\" points=\"388.77,-566.2 388.77,-640.2 765.23,-640.2 765.23,-566.2 388.77,-566.2\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"388.77,-566.2 388.77,-640.2 765.23,-640.2 765.23,-566.2 388.77,-566.2\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"389.77,-624.8 389.77,-639.2 764.23,-639.2 764.23,-624.8 389.77,-624.8\"/><text x=\"555.4\" y=\"-629.4\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">asking</text><g><a xlink:href=\"#loop.running.asking%3Arequest.replied%5BrepeatsAgain%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"389.77,-610.4 389.77,-624.8 634.61,-624.8 634.61,-610.4 389.77,-610.4\"/><text x=\"389.77\" y=\"-612.8\" font-size=\"12.00\" fill=\"#1f2328\"> request.replied [repeatsAgain] </text></a></g><g><a xlink:href=\"#loop.running.asking%3Arequest.replied%5BrepeatsAgain%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"634.61,-610.4 634.61,-624.8 764.23,-624.8 764.23,-610.4 634.61,-610.4\"/><text x=\"634.61\" y=\"-612.8\" font-size=\"12.00\" fill=\"#59636e\"> → weighing </text></a></g><g><a xlink:href=\"#loop.running.asking%3Arequest.replied\"><polygon fill=\"white\" stroke=\"none\" points=\"389.77,-596 389.77,-610.4 634.61,-610.4 634.61,-596 389.77,-596\"/><text x=\"389.77\" y=\"-598.4\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#loop.running.asking%3Arequest.replied\"><polygon fill=\"white\" stroke=\"none\" points=\"634.61,-596 634.61,-610.4 764.23,-610.4 764.23,-596 634.61,-596\"/><text x=\"634.61\" y=\"-598.4\" font-size=\"12.00\" fill=\"#59636e\"> → weighing </text></a></g><g><a xlink:href=\"#loop.running.asking%3Arequest.failed%5BfirstOverflow%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"389.77,-581.6 389.77,-596 634.61,-596 634.61,-581.6 389.77,-581.6\"/><text x=\"389.77\" y=\"-584\" font-size=\"12.00\" fill=\"#1f2328\"> request.failed [firstOverflow] </text></a></g><g><a xlink:href=\"#loop.running.asking%3Arequest.failed%5BfirstOverflow%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"634.61,-581.6 634.61,-596 764.23,-596 764.23,-581.6 634.61,-581.6\"/><text x=\"634.61\" y=\"-584\" font-size=\"12.00\" fill=\"#59636e\"> → overflowed </text></a></g><g><a xlink:href=\"#loop.running.asking%3Arequest.failed\"><polygon fill=\"white\" stroke=\"none\" points=\"389.77,-567.2 389.77,-581.6 634.61,-581.6 634.61,-567.2 389.77,-567.2\"/><text x=\"389.77\" y=\"-569.6\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#loop.running.asking%3Arequest.failed\"><polygon fill=\"white\" stroke=\"none\" points=\"634.61,-567.2 634.61,-581.6 764.23,-581.6 764.23,-567.2 634.61,-567.2\"/><text x=\"634.61\" y=\"-569.6\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g></g><g class=\"edge\"><title>loop.running.ready&#45;&gt;loop.running.asking</title><path fill=\"none\" stroke=\"#59636e\" d=\"M552.11,-725.87C556.54,-721.94 560.57,-717.59 564,-712.8 577.17,-694.4 580.89,-669.59 581.11,-648.33\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"583.57,-648.57 581.05,-641.59 578.67,-648.62 583.57,-648.57\"/></g><g class=\"node\"><title>loop.running.compacting</title><polygon fill=\"white\" stroke=\"none\" points=\"16.17,-573.4 16.17,-633 363.83,-633 363.83,-573.4 16.17,-573.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"16.17,-573.4 16.17,-633 363.83,-633 363.83,-573.4 16.17,-573.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"17.17,-617.6 17.17,-632 362.83,-632 362.83,-617.6 17.17,-617.6\"/><text x=\"153.99\" y=\"-622.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">compacting</text><g><a xlink:href=\"#loop.running.compacting%3Asummary.started\"><polygon fill=\"white\" stroke=\"none\" points=\"17.17,-603.2 17.17,-617.6 247.61,-617.6 247.61,-603.2 17.17,-603.2\"/><text x=\"17.17\" y=\"-605.6\" font-size=\"12.00\" fill=\"#1f2328\"> summary.started </text></a></g><g><a xlink:href=\"#loop.running.compacting%3Asummary.started\"><polygon fill=\"white\" stroke=\"none\" points=\"247.61,-603.2 247.61,-617.6 362.83,-617.6 362.83,-603.2 247.61,-603.2\"/><text x=\"247.61\" y=\"-605.6\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#loop.running.compacting%3Acompaction.done%5Boverflowed%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"17.17,-588.8 17.17,-603.2 247.61,-603.2 247.61,-588.8 17.17,-588.8\"/><text x=\"17.17\" y=\"-591.2\" font-size=\"12.00\" fill=\"#1f2328\"> compaction.done [overflowed] </text></a></g><g><a xlink:href=\"#loop.running.compacting%3Acompaction.done%5Boverflowed%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"247.61,-588.8 247.61,-603.2 362.83,-603.2 362.83,-588.8 247.61,-588.8\"/><text x=\"247.61\" y=\"-591.2\" font-size=\"12.00\" fill=\"#59636e\"> → cutting </text></a></g><g><a xlink:href=\"#loop.running.compacting%3Acompaction.done\"><polygon fill=\"white\" stroke=\"none\" points=\"17.17,-574.4 17.17,-588.8 247.61,-588.8 247.61,-574.4 17.17,-574.4\"/><text x=\"17.17\" y=\"-576.8\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#loop.running.compacting%3Acompaction.done\"><polygon fill=\"white\" stroke=\"none\" points=\"247.61,-574.4 247.61,-588.8 362.83,-588.8 362.83,-574.4 247.61,-574.4\"/><text x=\"247.61\" y=\"-576.8\" font-size=\"12.00\" fill=\"#59636e\"> → weighing </text></a></g></g><g class=\"edge\"><title>loop.running.measuring&#45;&gt;loop.running.compacting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M310.2,-660.53C294.25,-653.06 275.98,-644.5 258.58,-636.34\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"259.94,-634.27 252.56,-633.52 257.86,-638.71 259.94,-634.27\"/></g><g class=\"edge\"><title>loop.running.measuring&#45;&gt;loop.running.asking</title><path fill=\"none\" stroke=\"#59636e\" d=\"M417.27,-660.43C432.78,-654.97 449.91,-648.94 467.03,-642.91\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"467.67,-645.29 473.46,-640.65 466.04,-640.66 467.67,-645.29\"/></g><g class=\"node\"><title>loop.running.cutting</title><polygon fill=\"white\" stroke=\"none\" points=\"125.17,-508 125.17,-553.2 436.83,-553.2 436.83,-508 125.17,-508\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"125.17,-508 125.17,-553.2 436.83,-553.2 436.83,-508 125.17,-508\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"126.17,-537.8 126.17,-552.2 435.83,-552.2 435.83,-537.8 126.17,-537.8\"/><text x=\"255.8\" y=\"-542.4\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">cutting</text><g><a xlink:href=\"#loop.running.cutting%3Ahistory.cut%5BisShorter%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"126.17,-523.4 126.17,-537.8 320.61,-537.8 320.61,-523.4 126.17,-523.4\"/><text x=\"126.17\" y=\"-525.8\" font-size=\"12.00\" fill=\"#1f2328\"> history.cut [isShorter] </text></a></g><g><a xlink:href=\"#loop.running.cutting%3Ahistory.cut%5BisShorter%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"320.61,-523.4 320.61,-537.8 435.83,-537.8 435.83,-523.4 320.61,-523.4\"/><text x=\"320.61\" y=\"-525.8\" font-size=\"12.00\" fill=\"#59636e\"> → weighing </text></a></g><g><a xlink:href=\"#loop.running.cutting%3Ahistory.cut\"><polygon fill=\"white\" stroke=\"none\" points=\"126.17,-509 126.17,-523.4 320.61,-523.4 320.61,-509 126.17,-509\"/><text x=\"126.17\" y=\"-511.4\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#loop.running.cutting%3Ahistory.cut\"><polygon fill=\"white\" stroke=\"none\" points=\"320.61,-509 320.61,-523.4 435.83,-523.4 435.83,-509 320.61,-509\"/><text x=\"320.61\" y=\"-511.4\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g></g><g class=\"edge\"><title>loop.running.compacting&#45;&gt;loop.running.cutting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M227.01,-573.48C233.58,-568.39 240.4,-563.1 246.88,-558.07\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"248.01,-560.3 252.04,-554.07 245.01,-556.42 248.01,-560.3\"/></g><g class=\"node\"><title>loop.running.weighing</title><polygon fill=\"white\" stroke=\"none\" points=\"143.38,-377.8 143.38,-495 440.62,-495 440.62,-377.8 143.38,-377.8\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"143.38,-377.8 143.38,-495 440.62,-495 440.62,-377.8 143.38,-377.8\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"144.38,-479.6 144.38,-494 439.62,-494 439.62,-479.6 144.38,-479.6\"/><text x=\"263.2\" y=\"-484.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">weighing</text><g><a xlink:href=\"#loop.running.weighing%3Aalways%5BcostUnobservable%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"144.38,-465.2 144.38,-479.6 331.61,-479.6 331.61,-465.2 144.38,-465.2\"/><text x=\"144.38\" y=\"-467.6\" font-size=\"12.00\" fill=\"#1f2328\"> [costUnobservable] </text></a></g><g><a xlink:href=\"#loop.running.weighing%3Aalways%5BcostUnobservable%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"331.61,-465.2 331.61,-479.6 439.62,-479.6 439.62,-465.2 331.61,-465.2\"/><text x=\"331.61\" y=\"-467.6\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.weighing%3Aalways%5BinputUnobservable%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"144.38,-450.8 144.38,-465.2 331.61,-465.2 331.61,-450.8 144.38,-450.8\"/><text x=\"144.38\" y=\"-453.2\" font-size=\"12.00\" fill=\"#1f2328\"> [inputUnobservable] </text></a></g><g><a xlink:href=\"#loop.running.weighing%3Aalways%5BinputUnobservable%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"331.61,-450.8 331.61,-465.2 439.62,-465.2 439.62,-450.8 331.61,-450.8\"/><text x=\"331.61\" y=\"-453.2\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.weighing%3Aalways%5BoutputUnobservable%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"144.38,-436.4 144.38,-450.8 331.61,-450.8 331.61,-436.4 144.38,-436.4\"/><text x=\"144.38\" y=\"-438.8\" font-size=\"12.00\" fill=\"#1f2328\"> [outputUnobservable] </text></a></g><g><a xlink:href=\"#loop.running.weighing%3Aalways%5BoutputUnobservable%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"331.61,-436.4 331.61,-450.8 439.62,-450.8 439.62,-436.4 331.61,-436.4\"/><text x=\"331.61\" y=\"-438.8\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.weighing%3Aalways%5BcostCeilingReached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"144.38,-422 144.38,-436.4 331.61,-436.4 331.61,-422 144.38,-422\"/><text x=\"144.38\" y=\"-424.4\" font-size=\"12.00\" fill=\"#1f2328\"> [costCeilingReached] </text></a></g><g><a xlink:href=\"#loop.running.weighing%3Aalways%5BcostCeilingReached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"331.61,-422 331.61,-436.4 439.62,-436.4 439.62,-422 331.61,-422\"/><text x=\"331.61\" y=\"-424.4\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.weighing%3Aalways%5BinputCeilingReached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"144.38,-407.6 144.38,-422 331.61,-422 331.61,-407.6 144.38,-407.6\"/><text x=\"144.38\" y=\"-410\" font-size=\"12.00\" fill=\"#1f2328\"> [inputCeilingReached] </text></a></g><g><a xlink:href=\"#loop.running.weighing%3Aalways%5BinputCeilingReached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"331.61,-407.6 331.61,-422 439.62,-422 439.62,-407.6 331.61,-407.6\"/><text x=\"331.61\" y=\"-410\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.weighing%3Aalways%5BoutputCeilingReached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"144.38,-393.2 144.38,-407.6 331.61,-407.6 331.61,-393.2 144.38,-393.2\"/><text x=\"144.38\" y=\"-395.6\" font-size=\"12.00\" fill=\"#1f2328\"> [outputCeilingReached] </text></a></g><g><a xlink:href=\"#loop.running.weighing%3Aalways%5BoutputCeilingReached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"331.61,-393.2 331.61,-407.6 439.62,-407.6 439.62,-393.2 331.61,-393.2\"/><text x=\"331.61\" y=\"-395.6\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.weighing%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"144.38,-378.8 144.38,-393.2 331.61,-393.2 331.61,-378.8 144.38,-378.8\"/><text x=\"144.38\" y=\"-381.2\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#loop.running.weighing%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"331.61,-378.8 331.61,-393.2 439.62,-393.2 439.62,-378.8 331.61,-378.8\"/><text x=\"331.61\" y=\"-381.2\" font-size=\"12.00\" fill=\"#59636e\"> → reading </text></a></g></g><g class=\"edge\"><title>loop.running.compacting&#45;&gt;loop.running.weighing</title><path fill=\"none\" stroke=\"#59636e\" d=\"M130.26,-573.45C123.36,-567.7 117.27,-560.98 113,-553.2 103.33,-535.59 101.7,-524.61 113,-508 119.58,-498.33 127.71,-489.99 136.83,-482.79\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"138.26,-484.78 142.43,-478.64 135.35,-480.84 138.26,-484.78\"/></g><g class=\"node\"><title>loop.running.overflowed</title><polygon fill=\"white\" stroke=\"none\" points=\"489.18,-515.2 489.18,-546 764.82,-546 764.82,-515.2 489.18,-515.2\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"489.18,-515.2 489.18,-546 764.82,-546 764.82,-515.2 489.18,-515.2\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"490.18,-530.6 490.18,-545 763.82,-545 763.82,-530.6 490.18,-530.6\"/><text x=\"590.99\" y=\"-535.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">overflowed</text><g><a xlink:href=\"#loop.running.overflowed%3Ahistory.measured\"><polygon fill=\"white\" stroke=\"none\" points=\"490.18,-516.2 490.18,-530.6 634.2,-530.6 634.2,-516.2 490.18,-516.2\"/><text x=\"490.18\" y=\"-518.6\" font-size=\"12.00\" fill=\"#1f2328\"> history.measured </text></a></g><g><a xlink:href=\"#loop.running.overflowed%3Ahistory.measured\"><polygon fill=\"white\" stroke=\"none\" points=\"634.2,-516.2 634.2,-530.6 763.82,-530.6 763.82,-516.2 634.2,-516.2\"/><text x=\"634.2\" y=\"-518.6\" font-size=\"12.00\" fill=\"#59636e\"> → compacting </text></a></g></g><g class=\"edge\"><title>loop.running.overflowed&#45;&gt;loop.running.compacting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M513.1,-545.97C470.06,-551.75 420.7,-558.8 376,-566.2 365.16,-567.99 353.99,-569.93 342.75,-571.95\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"342.5,-569.5 336.05,-573.16 343.37,-574.33 342.5,-569.5\"/></g><g class=\"edge\"><title>loop.running.cutting&#45;&gt;loop.running.weighing</title><path fill=\"none\" stroke=\"#59636e\" d=\"M283.55,-508.22C283.75,-506.53 283.96,-504.78 284.18,-502.99\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"286.57,-503.59 284.97,-496.34 281.71,-503.01 286.57,-503.59\"/></g><g class=\"edge\"><title>loop.running.asking&#45;&gt;loop.running.overflowed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M602.29,-566.49C605.73,-561.64 609.15,-556.8 612.31,-552.34\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"614.1,-554.05 616.15,-546.93 610.1,-551.22 614.1,-554.05\"/></g><g class=\"edge\"><title>loop.running.asking&#45;&gt;loop.running.weighing</title><path fill=\"none\" stroke=\"#59636e\" d=\"M494.3,-566.52C488.16,-562.44 482.3,-558 477,-553.2 459.48,-537.34 466.78,-523.57 449,-508 445.78,-505.18 442.43,-502.45 438.97,-499.82\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"440.52,-497.92 433.42,-495.77 437.63,-501.87 440.52,-497.92\"/></g><g class=\"node\"><title>loop.running.reading</title><polygon fill=\"white\" stroke=\"none\" points=\"395.57,-247.6 395.57,-364.8 714.43,-364.8 714.43,-247.6 395.57,-247.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"395.57,-247.6 395.57,-364.8 714.43,-364.8 714.43,-247.6 395.57,-247.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"396.57,-349.4 396.57,-363.8 713.43,-363.8 713.43,-349.4 396.57,-349.4\"/><text x=\"529.8\" y=\"-354\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">reading</text><g><a xlink:href=\"#loop.running.reading%3Aalways%5BmodelRefused%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"396.57,-335 396.57,-349.4 583.8,-349.4 583.8,-335 396.57,-335\"/><text x=\"396.57\" y=\"-337.4\" font-size=\"12.00\" fill=\"#1f2328\"> [modelRefused] </text></a></g><g><a xlink:href=\"#loop.running.reading%3Aalways%5BmodelRefused%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"583.8,-335 583.8,-349.4 713.43,-349.4 713.43,-335 583.8,-335\"/><text x=\"583.8\" y=\"-337.4\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.reading%3Aalways%5BrepeatCeilingReached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"396.57,-320.6 396.57,-335 583.8,-335 583.8,-320.6 396.57,-320.6\"/><text x=\"396.57\" y=\"-323\" font-size=\"12.00\" fill=\"#1f2328\"> [repeatCeilingReached] </text></a></g><g><a xlink:href=\"#loop.running.reading%3Aalways%5BrepeatCeilingReached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"583.8,-320.6 583.8,-335 713.43,-335 713.43,-320.6 583.8,-320.6\"/><text x=\"583.8\" y=\"-323\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.reading%3Aalways%5BcallsWereCut%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"396.57,-306.2 396.57,-320.6 583.8,-320.6 583.8,-306.2 396.57,-306.2\"/><text x=\"396.57\" y=\"-308.6\" font-size=\"12.00\" fill=\"#1f2328\"> [callsWereCut] </text></a></g><g><a xlink:href=\"#loop.running.reading%3Aalways%5BcallsWereCut%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"583.8,-306.2 583.8,-320.6 713.43,-320.6 713.43,-306.2 583.8,-306.2\"/><text x=\"583.8\" y=\"-308.6\" font-size=\"12.00\" fill=\"#59636e\"> → ready </text></a></g><g><a xlink:href=\"#loop.running.reading%3Aalways%5BtextWasCut%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"396.57,-291.8 396.57,-306.2 583.8,-306.2 583.8,-291.8 396.57,-291.8\"/><text x=\"396.57\" y=\"-294.2\" font-size=\"12.00\" fill=\"#1f2328\"> [textWasCut] </text></a></g><g><a xlink:href=\"#loop.running.reading%3Aalways%5BtextWasCut%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"583.8,-291.8 583.8,-306.2 713.43,-306.2 713.43,-291.8 583.8,-291.8\"/><text x=\"583.8\" y=\"-294.2\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.reading%3Aalways%5BhasCalls%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"396.57,-277.4 396.57,-291.8 583.8,-291.8 583.8,-277.4 396.57,-277.4\"/><text x=\"396.57\" y=\"-279.8\" font-size=\"12.00\" fill=\"#1f2328\"> [hasCalls] </text></a></g><g><a xlink:href=\"#loop.running.reading%3Aalways%5BhasCalls%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"583.8,-277.4 583.8,-291.8 713.43,-291.8 713.43,-277.4 583.8,-277.4\"/><text x=\"583.8\" y=\"-279.8\" font-size=\"12.00\" fill=\"#59636e\"> → calling </text></a></g><g><a xlink:href=\"#loop.running.reading%3Aalways%5BmodelIsDone%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"396.57,-263 396.57,-277.4 583.8,-277.4 583.8,-263 396.57,-263\"/><text x=\"396.57\" y=\"-265.4\" font-size=\"12.00\" fill=\"#1f2328\"> [modelIsDone] </text></a></g><g><a xlink:href=\"#loop.running.reading%3Aalways%5BmodelIsDone%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"583.8,-263 583.8,-277.4 713.43,-277.4 713.43,-263 583.8,-263\"/><text x=\"583.8\" y=\"-265.4\" font-size=\"12.00\" fill=\"#59636e\"> → concluding </text></a></g><g><a xlink:href=\"#loop.running.reading%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"396.57,-248.6 396.57,-263 583.8,-263 583.8,-248.6 396.57,-248.6\"/><text x=\"396.57\" y=\"-251\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#loop.running.reading%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"583.8,-248.6 583.8,-263 713.43,-263 713.43,-248.6 583.8,-248.6\"/><text x=\"583.8\" y=\"-251\" font-size=\"12.00\" fill=\"#59636e\"> → ready </text></a></g></g><g class=\"edge\"><title>loop.running.weighing&#45;&gt;loop.running.reading</title><path fill=\"none\" stroke=\"#59636e\" d=\"M410.04,-377.86C416.51,-374.7 423.04,-371.53 429.54,-368.36\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"430.58,-370.57 435.8,-365.31 428.43,-366.17 430.58,-370.57\"/></g><g class=\"edge\"><title>loop.running.reading&#45;&gt;loop.running.ready</title><path fill=\"none\" stroke=\"#59636e\" d=\"M673.69,-364.79C732.46,-402.37 791,-457.82 791,-529.6 791,-604.2 791,-604.2 791,-604.2 791,-621.21 789.9,-628.05 778,-640.2 750.87,-667.91 667.76,-699.35 593.59,-723.33\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"592.87,-720.98 586.96,-725.45 594.37,-725.65 592.87,-720.98\"/></g><g class=\"node\"><title>loop.running.calling</title><polygon fill=\"white\" stroke=\"none\" points=\"128.97,-131.8 128.97,-234.6 455.03,-234.6 455.03,-131.8 128.97,-131.8\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"128.97,-131.8 128.97,-234.6 455.03,-234.6 455.03,-131.8 128.97,-131.8\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"129.97,-219.2 129.97,-233.6 454.03,-233.6 454.03,-219.2 129.97,-219.2\"/><text x=\"266.8\" y=\"-223.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">calling</text><g><a xlink:href=\"#loop.running.calling%3Abatch.done%5BnoticeIsDue%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"129.97,-204.8 129.97,-219.2 331.61,-219.2 331.61,-204.8 129.97,-204.8\"/><text x=\"129.97\" y=\"-207.2\" font-size=\"12.00\" fill=\"#1f2328\"> batch.done [noticeIsDue] </text></a></g><g><a xlink:href=\"#loop.running.calling%3Abatch.done%5BnoticeIsDue%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"331.61,-204.8 331.61,-219.2 454.03,-219.2 454.03,-204.8 331.61,-204.8\"/><text x=\"331.61\" y=\"-207.2\" font-size=\"12.00\" fill=\"#59636e\"> → weighing </text></a></g><g><a xlink:href=\"#loop.running.calling%3Abatch.done\"><polygon fill=\"white\" stroke=\"none\" points=\"129.97,-190.4 129.97,-204.8 331.61,-204.8 331.61,-190.4 129.97,-190.4\"/><text x=\"129.97\" y=\"-192.8\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#loop.running.calling%3Abatch.done\"><polygon fill=\"white\" stroke=\"none\" points=\"331.61,-190.4 331.61,-204.8 454.03,-204.8 454.03,-190.4 331.61,-190.4\"/><text x=\"331.61\" y=\"-192.8\" font-size=\"12.00\" fill=\"#59636e\"> → weighing </text></a></g><g><a xlink:href=\"#loop.running.calling%3Abudget.wanted\"><polygon fill=\"white\" stroke=\"none\" points=\"129.97,-176 129.97,-190.4 331.61,-190.4 331.61,-176 129.97,-176\"/><text x=\"129.97\" y=\"-178.4\" font-size=\"12.00\" fill=\"#1f2328\"> budget.wanted </text></a></g><g><a xlink:href=\"#loop.running.calling%3Abudget.wanted\"><polygon fill=\"white\" stroke=\"none\" points=\"331.61,-176 331.61,-190.4 454.03,-190.4 454.03,-176 331.61,-176\"/><text x=\"331.61\" y=\"-178.4\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#loop.running.calling%3Achild.asked\"><polygon fill=\"white\" stroke=\"none\" points=\"129.97,-161.6 129.97,-176 331.61,-176 331.61,-161.6 129.97,-161.6\"/><text x=\"129.97\" y=\"-164\" font-size=\"12.00\" fill=\"#1f2328\"> child.asked </text></a></g><g><a xlink:href=\"#loop.running.calling%3Achild.asked\"><polygon fill=\"white\" stroke=\"none\" points=\"331.61,-161.6 331.61,-176 454.03,-176 454.03,-161.6 331.61,-161.6\"/><text x=\"331.61\" y=\"-164\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#loop.running.calling%3Achild.spent\"><polygon fill=\"white\" stroke=\"none\" points=\"129.97,-147.2 129.97,-161.6 331.61,-161.6 331.61,-147.2 129.97,-147.2\"/><text x=\"129.97\" y=\"-149.6\" font-size=\"12.00\" fill=\"#1f2328\"> child.spent </text></a></g><g><a xlink:href=\"#loop.running.calling%3Achild.spent\"><polygon fill=\"white\" stroke=\"none\" points=\"331.61,-147.2 331.61,-161.6 454.03,-161.6 454.03,-147.2 331.61,-147.2\"/><text x=\"331.61\" y=\"-149.6\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#loop.running.calling%3Acall.deferred\"><polygon fill=\"white\" stroke=\"none\" points=\"129.97,-132.8 129.97,-147.2 331.61,-147.2 331.61,-132.8 129.97,-132.8\"/><text x=\"129.97\" y=\"-135.2\" font-size=\"12.00\" fill=\"#1f2328\"> call.deferred </text></a></g><g><a xlink:href=\"#loop.running.calling%3Acall.deferred\"><polygon fill=\"white\" stroke=\"none\" points=\"331.61,-132.8 331.61,-147.2 454.03,-147.2 454.03,-132.8 331.61,-132.8\"/><text x=\"331.61\" y=\"-135.2\" font-size=\"12.00\" fill=\"#59636e\"> → suspended </text></a></g></g><g class=\"edge\"><title>loop.running.reading&#45;&gt;loop.running.calling</title><path fill=\"none\" stroke=\"#59636e\" d=\"M430.05,-247.71C423.04,-244.49 416.01,-241.25 409.03,-238.04\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"410.24,-235.9 402.86,-235.2 408.19,-240.35 410.24,-235.9\"/></g><g class=\"node\"><title>loop.running.concluding</title><polygon fill=\"white\" stroke=\"none\" points=\"501.78,-139 501.78,-227.4 806.22,-227.4 806.22,-139 501.78,-139\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"501.78,-139 501.78,-227.4 806.22,-227.4 806.22,-139 501.78,-139\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"502.78,-212 502.78,-226.4 805.22,-226.4 805.22,-212 502.78,-212\"/><text x=\"617.99\" y=\"-216.6\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">concluding</text><g><a xlink:href=\"#loop.running.concluding%3Aalways%5BmessageWaits%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"502.78,-197.6 502.78,-212 675.6,-212 675.6,-197.6 502.78,-197.6\"/><text x=\"502.78\" y=\"-200\" font-size=\"12.00\" fill=\"#1f2328\"> [messageWaits] </text></a></g><g><a xlink:href=\"#loop.running.concluding%3Aalways%5BmessageWaits%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"675.6,-197.6 675.6,-212 805.22,-212 805.22,-197.6 675.6,-197.6\"/><text x=\"675.6\" y=\"-200\" font-size=\"12.00\" fill=\"#59636e\"> → ready </text></a></g><g><a xlink:href=\"#loop.running.concluding%3Aalways%5BanswerMissingAgain%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"502.78,-183.2 502.78,-197.6 675.6,-197.6 675.6,-183.2 502.78,-183.2\"/><text x=\"502.78\" y=\"-185.6\" font-size=\"12.00\" fill=\"#1f2328\"> [answerMissingAgain] </text></a></g><g><a xlink:href=\"#loop.running.concluding%3Aalways%5BanswerMissingAgain%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"675.6,-183.2 675.6,-197.6 805.22,-197.6 805.22,-183.2 675.6,-183.2\"/><text x=\"675.6\" y=\"-185.6\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.concluding%3Aalways%5BanswerMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"502.78,-168.8 502.78,-183.2 675.6,-183.2 675.6,-168.8 502.78,-168.8\"/><text x=\"502.78\" y=\"-171.2\" font-size=\"12.00\" fill=\"#1f2328\"> [answerMissing] </text></a></g><g><a xlink:href=\"#loop.running.concluding%3Aalways%5BanswerMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"675.6,-168.8 675.6,-183.2 805.22,-183.2 805.22,-168.8 675.6,-168.8\"/><text x=\"675.6\" y=\"-171.2\" font-size=\"12.00\" fill=\"#59636e\"> → ready </text></a></g><g><a xlink:href=\"#loop.running.concluding%3Aalways%5BhasStopHooks%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"502.78,-154.4 502.78,-168.8 675.6,-168.8 675.6,-154.4 502.78,-154.4\"/><text x=\"502.78\" y=\"-156.8\" font-size=\"12.00\" fill=\"#1f2328\"> [hasStopHooks] </text></a></g><g><a xlink:href=\"#loop.running.concluding%3Aalways%5BhasStopHooks%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"675.6,-154.4 675.6,-168.8 805.22,-168.8 805.22,-154.4 675.6,-154.4\"/><text x=\"675.6\" y=\"-156.8\" font-size=\"12.00\" fill=\"#59636e\"> → consulting </text></a></g><g><a xlink:href=\"#loop.running.concluding%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"502.78,-140 502.78,-154.4 675.6,-154.4 675.6,-140 502.78,-140\"/><text x=\"502.78\" y=\"-142.4\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#loop.running.concluding%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"675.6,-140 675.6,-154.4 805.22,-154.4 805.22,-140 675.6,-140\"/><text x=\"675.6\" y=\"-142.4\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g></g><g class=\"edge\"><title>loop.running.reading&#45;&gt;loop.running.concluding</title><path fill=\"none\" stroke=\"#59636e\" d=\"M601.89,-247.89C605.81,-243.1 609.75,-238.29 613.61,-233.57\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"615.32,-235.34 617.86,-228.37 611.53,-232.24 615.32,-235.34\"/></g><g class=\"edge\"><title>loop.running.calling&#45;&gt;loop.running.weighing</title><path fill=\"none\" stroke=\"#59636e\" d=\"M292,-234.47C292,-273.35 292,-327.5 292,-369.79\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"289.55,-369.57 292,-376.57 294.45,-369.57 289.55,-369.57\"/></g><g class=\"node\"><title>loop.running.suspended</title><polygon fill=\"white\" stroke=\"none\" points=\"146.98,-44.8 146.98,-90 437.02,-90 437.02,-44.8 146.98,-44.8\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"146.98,-44.8 146.98,-90 437.02,-90 437.02,-44.8 146.98,-44.8\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"147.98,-74.6 147.98,-89 436.02,-89 436.02,-74.6 147.98,-74.6\"/><text x=\"259.59\" y=\"-79.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">suspended</text><g><a xlink:href=\"#loop.running.suspended%3Aresume%5BsetupChanged%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"147.98,-60.2 147.98,-74.6 328.01,-74.6 328.01,-60.2 147.98,-60.2\"/><text x=\"147.98\" y=\"-62.6\" font-size=\"12.00\" fill=\"#1f2328\"> resume [setupChanged] </text></a></g><g><a xlink:href=\"#loop.running.suspended%3Aresume%5BsetupChanged%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"328.01,-60.2 328.01,-74.6 436.02,-74.6 436.02,-60.2 328.01,-60.2\"/><text x=\"328.01\" y=\"-62.6\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.suspended%3Aresume\"><polygon fill=\"white\" stroke=\"none\" points=\"147.98,-45.8 147.98,-60.2 328.01,-60.2 328.01,-45.8 147.98,-45.8\"/><text x=\"147.98\" y=\"-48.2\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#loop.running.suspended%3Aresume\"><polygon fill=\"white\" stroke=\"none\" points=\"328.01,-45.8 328.01,-60.2 436.02,-60.2 436.02,-45.8 328.01,-45.8\"/><text x=\"328.01\" y=\"-48.2\" font-size=\"12.00\" fill=\"#59636e\"> → calling </text></a></g></g><g class=\"edge\"><title>loop.running.calling&#45;&gt;loop.running.suspended</title><path fill=\"none\" stroke=\"#59636e\" d=\"M282.68,-131.95C282.48,-120.42 282.8,-108.51 283.65,-98.17\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"286.06,-98.6 284.32,-91.39 281.19,-98.12 286.06,-98.6\"/></g><g class=\"edge\"><title>loop.running.suspended&#45;&gt;loop.running.calling</title><path fill=\"none\" stroke=\"#59636e\" d=\"M299.53,-89.89C300.7,-99.58 301.32,-111.54 301.37,-123.61\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"298.92,-123.43 301.33,-130.44 303.82,-123.46 298.92,-123.43\"/></g><g class=\"edge\"><title>loop.running.concluding&#45;&gt;loop.running.ready</title><path fill=\"none\" stroke=\"#59636e\" d=\"M708.71,-227.25C715.29,-233.68 721.59,-240.54 727,-247.6 783.38,-321.24 818,-342.65 818,-435.4 818,-604.2 818,-604.2 818,-604.2 818,-675.15 765.8,-683.92 701,-712.8 668.9,-727.11 657.5,-719.07 623,-725.8 621.42,-726.11 619.83,-726.42 618.23,-726.74\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"618.06,-724.27 611.68,-728.05 619.02,-729.08 618.06,-724.27\"/></g><g class=\"node\"><title>loop.running.consulting</title><polygon fill=\"white\" stroke=\"none\" points=\"462.17,-16 462.17,-118.8 845.83,-118.8 845.83,-16 462.17,-16\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"462.17,-16 462.17,-118.8 845.83,-118.8 845.83,-16 462.17,-16\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"463.17,-103.4 463.17,-117.8 844.83,-117.8 844.83,-103.4 463.17,-103.4\"/><text x=\"617.99\" y=\"-108\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">consulting</text><g><a xlink:href=\"#loop.running.consulting%3Ahooks.proceeded%5BmessageWaits%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"463.17,-89 463.17,-103.4 736.81,-103.4 736.81,-89 463.17,-89\"/><text x=\"463.17\" y=\"-91.4\" font-size=\"12.00\" fill=\"#1f2328\"> hooks.proceeded [messageWaits] </text></a></g><g><a xlink:href=\"#loop.running.consulting%3Ahooks.proceeded%5BmessageWaits%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"736.81,-89 736.81,-103.4 844.83,-103.4 844.83,-89 736.81,-89\"/><text x=\"736.81\" y=\"-91.4\" font-size=\"12.00\" fill=\"#59636e\"> → ready </text></a></g><g><a xlink:href=\"#loop.running.consulting%3Ahooks.proceeded\"><polygon fill=\"white\" stroke=\"none\" points=\"463.17,-74.6 463.17,-89 736.81,-89 736.81,-74.6 463.17,-74.6\"/><text x=\"463.17\" y=\"-77\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#loop.running.consulting%3Ahooks.proceeded\"><polygon fill=\"white\" stroke=\"none\" points=\"736.81,-74.6 736.81,-89 844.83,-89 844.83,-74.6 736.81,-74.6\"/><text x=\"736.81\" y=\"-77\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.consulting%3Ahooks.failed%5BmessageWaits%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"463.17,-60.2 463.17,-74.6 736.81,-74.6 736.81,-60.2 463.17,-60.2\"/><text x=\"463.17\" y=\"-62.6\" font-size=\"12.00\" fill=\"#1f2328\"> hooks.failed [messageWaits] </text></a></g><g><a xlink:href=\"#loop.running.consulting%3Ahooks.failed%5BmessageWaits%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"736.81,-60.2 736.81,-74.6 844.83,-74.6 844.83,-60.2 736.81,-60.2\"/><text x=\"736.81\" y=\"-62.6\" font-size=\"12.00\" fill=\"#59636e\"> → ready </text></a></g><g><a xlink:href=\"#loop.running.consulting%3Ahooks.failed\"><polygon fill=\"white\" stroke=\"none\" points=\"463.17,-45.8 463.17,-60.2 736.81,-60.2 736.81,-45.8 463.17,-45.8\"/><text x=\"463.17\" y=\"-48.2\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#loop.running.consulting%3Ahooks.failed\"><polygon fill=\"white\" stroke=\"none\" points=\"736.81,-45.8 736.81,-60.2 844.83,-60.2 844.83,-45.8 736.81,-45.8\"/><text x=\"736.81\" y=\"-48.2\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.consulting%3Ahooks.blocked%5BcontinuationsSpent%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"463.17,-31.4 463.17,-45.8 736.81,-45.8 736.81,-31.4 463.17,-31.4\"/><text x=\"463.17\" y=\"-33.8\" font-size=\"12.00\" fill=\"#1f2328\"> hooks.blocked [continuationsSpent] </text></a></g><g><a xlink:href=\"#loop.running.consulting%3Ahooks.blocked%5BcontinuationsSpent%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"736.81,-31.4 736.81,-45.8 844.83,-45.8 844.83,-31.4 736.81,-31.4\"/><text x=\"736.81\" y=\"-33.8\" font-size=\"12.00\" fill=\"#59636e\"> → closing </text></a></g><g><a xlink:href=\"#loop.running.consulting%3Ahooks.blocked\"><polygon fill=\"white\" stroke=\"none\" points=\"463.17,-17 463.17,-31.4 736.81,-31.4 736.81,-17 463.17,-17\"/><text x=\"463.17\" y=\"-19.4\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#loop.running.consulting%3Ahooks.blocked\"><polygon fill=\"white\" stroke=\"none\" points=\"736.81,-17 736.81,-31.4 844.83,-31.4 844.83,-17 736.81,-17\"/><text x=\"736.81\" y=\"-19.4\" font-size=\"12.00\" fill=\"#59636e\"> → ready </text></a></g></g><g class=\"edge\"><title>loop.running.concluding&#45;&gt;loop.running.consulting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M654,-139.18C654,-135.22 654,-131.16 654,-127.09\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"656.45,-127.26 654,-120.26 651.55,-127.26 656.45,-127.26\"/></g><g class=\"edge\"><title>loop.running.consulting&#45;&gt;loop.running.ready</title><path fill=\"none\" stroke=\"#59636e\" d=\"M806.34,-118.5C810.91,-122.59 815.16,-127.01 819,-131.8 867.78,-192.57 845,-227.27 845,-305.2 845,-604.2 845,-604.2 845,-604.2 845,-665.49 814.39,-684.53 760,-712.8 732.86,-726.9 653.2,-721.01 623,-725.8 621.59,-726.02 620.17,-726.25 618.75,-726.49\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"618.54,-724.04 612.05,-727.62 619.36,-728.87 618.54,-724.04\"/></g><g class=\"edge\"><title>loop.closing&#45;&gt;loop.stopped</title><path fill=\"none\" stroke=\"#59636e\" d=\"M1023.33,-653.47C1033.19,-643.89 1043.98,-633.4 1053.06,-624.57\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"1054.64,-626.45 1057.95,-619.81 1051.22,-622.93 1054.64,-626.45\"/></g></g></svg>",
   "request": "<svg width=\"476\" height=\"190\" viewBox=\"0.00 0.00 476.00 190.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The request chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 179.04)\"><title>request</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-179.04 465.05,-179.04 465.05,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"287.62\" cy=\"-163.92\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>request.sending</title><polygon fill=\"white\" stroke=\"none\" points=\"120.99,-43.8 120.99,-146.6 454.25,-146.6 454.25,-43.8 120.99,-43.8\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"120.99,-43.8 120.99,-146.6 454.25,-146.6 454.25,-43.8 120.99,-43.8\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"121.99,-131.2 121.99,-145.6 453.25,-145.6 453.25,-131.2 121.99,-131.2\"/><text x=\"262.41\" y=\"-135.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">sending</text><g><a xlink:href=\"#request.sending%3Amodel.replied\"><polygon fill=\"white\" stroke=\"none\" points=\"121.99,-116.8 121.99,-131.2 345.23,-131.2 345.23,-116.8 121.99,-116.8\"/><text x=\"121.99\" y=\"-119.2\" font-size=\"12.00\" fill=\"#1f2328\"> model.replied </text></a></g><g><a xlink:href=\"#request.sending%3Amodel.replied\"><polygon fill=\"white\" stroke=\"none\" points=\"345.23,-116.8 345.23,-131.2 453.25,-131.2 453.25,-116.8 345.23,-116.8\"/><text x=\"345.23\" y=\"-119.2\" font-size=\"12.00\" fill=\"#59636e\"> → replied </text></a></g><g><a xlink:href=\"#request.sending%3Amodel.failed%5BretriesSpent%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"121.99,-102.4 121.99,-116.8 345.23,-116.8 345.23,-102.4 121.99,-102.4\"/><text x=\"121.99\" y=\"-104.8\" font-size=\"12.00\" fill=\"#1f2328\"> model.failed [retriesSpent] </text></a></g><g><a xlink:href=\"#request.sending%3Amodel.failed%5BretriesSpent%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"345.23,-102.4 345.23,-116.8 453.25,-116.8 453.25,-102.4 345.23,-102.4\"/><text x=\"345.23\" y=\"-104.8\" font-size=\"12.00\" fill=\"#59636e\"> → failed </text></a></g><g><a xlink:href=\"#request.sending%3Amodel.failed%5BproviderAsksForRetry%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"121.99,-88 121.99,-102.4 345.23,-102.4 345.23,-88 121.99,-88\"/><text x=\"121.99\" y=\"-90.4\" font-size=\"12.00\" fill=\"#1f2328\">   [providerAsksForRetry] </text></a></g><g><a xlink:href=\"#request.sending%3Amodel.failed%5BproviderAsksForRetry%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"345.23,-88 345.23,-102.4 453.25,-102.4 453.25,-88 345.23,-88\"/><text x=\"345.23\" y=\"-90.4\" font-size=\"12.00\" fill=\"#59636e\"> → waiting </text></a></g><g><a xlink:href=\"#request.sending%3Amodel.failed%5BproviderForbidsRetry%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"121.99,-73.6 121.99,-88 345.23,-88 345.23,-73.6 121.99,-73.6\"/><text x=\"121.99\" y=\"-76\" font-size=\"12.00\" fill=\"#1f2328\">   [providerForbidsRetry] </text></a></g><g><a xlink:href=\"#request.sending%3Amodel.failed%5BproviderForbidsRetry%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"345.23,-73.6 345.23,-88 453.25,-88 453.25,-73.6 345.23,-73.6\"/><text x=\"345.23\" y=\"-76\" font-size=\"12.00\" fill=\"#59636e\"> → failed </text></a></g><g><a xlink:href=\"#request.sending%3Amodel.failed%5BfailureIsTransient%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"121.99,-59.2 121.99,-73.6 345.23,-73.6 345.23,-59.2 121.99,-59.2\"/><text x=\"121.99\" y=\"-61.6\" font-size=\"12.00\" fill=\"#1f2328\">   [failureIsTransient] </text></a></g><g><a xlink:href=\"#request.sending%3Amodel.failed%5BfailureIsTransient%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"345.23,-59.2 345.23,-73.6 453.25,-73.6 453.25,-59.2 345.23,-59.2\"/><text x=\"345.23\" y=\"-61.6\" font-size=\"12.00\" fill=\"#59636e\"> → waiting </text></a></g><g><a xlink:href=\"#request.sending%3Amodel.failed\"><polygon fill=\"white\" stroke=\"none\" points=\"121.99,-44.8 121.99,-59.2 345.23,-59.2 345.23,-44.8 121.99,-44.8\"/><text x=\"121.99\" y=\"-47.2\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#request.sending%3Amodel.failed\"><polygon fill=\"white\" stroke=\"none\" points=\"345.23,-44.8 345.23,-59.2 453.25,-59.2 453.25,-44.8 345.23,-44.8\"/><text x=\"345.23\" y=\"-47.2\" font-size=\"12.00\" fill=\"#59636e\"> → failed </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;request.sending</title><path fill=\"none\" stroke=\"#59636e\" d=\"M287.62,-159.33C287.62,-158.03 287.62,-156.41 287.62,-154.56\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"290.07,-154.85 287.62,-147.85 285.17,-154.85 290.07,-154.85\"/></g><g class=\"node\"><title>request.waiting</title><polygon fill=\"white\" stroke=\"none\" points=\"0,0 0,-30.8 225.24,-30.8 225.24,0 0,0\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,0 0,-30.8 225.24,-30.8 225.24,0 0,0\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-15.4 1,-29.8 224.24,-29.8 224.24,-15.4 1,-15.4\"/><text x=\"87.41\" y=\"-20\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">waiting</text><g><a xlink:href=\"#request.waiting%3Await.elapsed\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-1 1,-15.4 116.22,-15.4 116.22,-1 1,-1\"/><text x=\"1\" y=\"-3.4\" font-size=\"12.00\" fill=\"#1f2328\"> wait.elapsed </text></a></g><g><a xlink:href=\"#request.waiting%3Await.elapsed\"><polygon fill=\"white\" stroke=\"none\" points=\"116.22,-1 116.22,-15.4 224.24,-15.4 224.24,-1 116.22,-1\"/><text x=\"116.22\" y=\"-3.4\" font-size=\"12.00\" fill=\"#59636e\"> → sending </text></a></g></g><g class=\"edge\"><title>request.sending&#45;&gt;request.waiting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M165.31,-43.83C158.05,-40.5 151.16,-37.3 144.9,-34.33\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"146.05,-32.16 138.68,-31.35 143.94,-36.58 146.05,-32.16\"/></g><g class=\"node\"><title>request.replied</title><path fill=\"none\" stroke=\"#59636e\" d=\"M313.36,-26.6C313.36,-26.6 261.88,-26.6 261.88,-26.6 258.15,-26.6 254.41,-22.87 254.41,-19.13 254.41,-19.13 254.41,-11.67 254.41,-11.67 254.41,-7.93 258.15,-4.2 261.88,-4.2 261.88,-4.2 313.36,-4.2 313.36,-4.2 317.09,-4.2 320.82,-7.93 320.82,-11.67 320.82,-11.67 320.82,-19.13 320.82,-19.13 320.82,-22.87 317.09,-26.6 313.36,-26.6\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M314.69,-30.6C314.69,-30.6 260.55,-30.6 260.55,-30.6 255.48,-30.6 250.41,-25.53 250.41,-20.47 250.41,-20.47 250.41,-10.33 250.41,-10.33 250.41,-5.27 255.48,-0.2 260.55,-0.2 260.55,-0.2 314.69,-0.2 314.69,-0.2 319.76,-0.2 324.82,-5.27 324.82,-10.33 324.82,-10.33 324.82,-20.47 324.82,-20.47 324.82,-25.53 319.76,-30.6 314.69,-30.6\"/><text text-anchor=\"middle\" x=\"287.62\" y=\"-11.8\" font-size=\"12.00\" fill=\"#1f2328\">replied</text></g><g class=\"edge\"><title>request.sending&#45;&gt;request.replied</title><path fill=\"none\" stroke=\"#59636e\" d=\"M287.62,-44.05C287.62,-42.43 287.62,-40.84 287.62,-39.29\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"290.07,-39.48 287.62,-32.48 285.17,-39.48 290.07,-39.48\"/></g><g class=\"node\"><title>request.failed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M405.76,-26.6C405.76,-26.6 361.48,-26.6 361.48,-26.6 357.75,-26.6 354.01,-22.87 354.01,-19.13 354.01,-19.13 354.01,-11.67 354.01,-11.67 354.01,-7.93 357.75,-4.2 361.48,-4.2 361.48,-4.2 405.76,-4.2 405.76,-4.2 409.49,-4.2 413.22,-7.93 413.22,-11.67 413.22,-11.67 413.22,-19.13 413.22,-19.13 413.22,-22.87 409.49,-26.6 405.76,-26.6\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M407.09,-30.6C407.09,-30.6 360.15,-30.6 360.15,-30.6 355.08,-30.6 350.01,-25.53 350.01,-20.47 350.01,-20.47 350.01,-10.33 350.01,-10.33 350.01,-5.27 355.08,-0.2 360.15,-0.2 360.15,-0.2 407.09,-0.2 407.09,-0.2 412.16,-0.2 417.22,-5.27 417.22,-10.33 417.22,-10.33 417.22,-20.47 417.22,-20.47 417.22,-25.53 412.16,-30.6 407.09,-30.6\"/><text text-anchor=\"middle\" x=\"383.62\" y=\"-11.8\" font-size=\"12.00\" fill=\"#1f2328\">failed</text></g><g class=\"edge\"><title>request.sending&#45;&gt;request.failed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M349.77,-43.83C353.2,-41.05 356.52,-38.36 359.65,-35.82\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"360.73,-38.1 364.62,-31.79 357.64,-34.3 360.73,-38.1\"/></g><g class=\"edge\"><title>request.waiting&#45;&gt;request.sending</title><path fill=\"none\" stroke=\"#59636e\" d=\"M152.23,-30.69C159.52,-33.69 167.45,-37.03 175.68,-40.55\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"174.53,-42.72 181.93,-43.23 176.46,-38.22 174.53,-42.72\"/></g></g></svg>",
   "compaction": "<svg width=\"519\" height=\"204\" viewBox=\"0.00 0.00 519.00 204.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The compaction chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 193.64)\"><title>compaction</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-193.64 508.66,-193.64 508.66,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"284.43\" cy=\"-178.52\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>compaction.eliding</title><polygon fill=\"white\" stroke=\"none\" points=\"70.99,-116 70.99,-161.2 497.86,-161.2 497.86,-116 70.99,-116\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"70.99,-116 70.99,-161.2 497.86,-161.2 497.86,-116 70.99,-116\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"71.99,-145.8 71.99,-160.2 496.86,-160.2 496.86,-145.8 71.99,-145.8\"/><text x=\"259.22\" y=\"-150.4\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">eliding</text><g><a xlink:href=\"#compaction.eliding%3Ahistory.elided%5BsummaryIsWorthATurn%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"71.99,-131.4 71.99,-145.8 360.04,-145.8 360.04,-131.4 71.99,-131.4\"/><text x=\"71.99\" y=\"-133.8\" font-size=\"12.00\" fill=\"#1f2328\"> history.elided [summaryIsWorthATurn] </text></a></g><g><a xlink:href=\"#compaction.eliding%3Ahistory.elided%5BsummaryIsWorthATurn%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"360.04,-131.4 360.04,-145.8 496.86,-145.8 496.86,-131.4 360.04,-131.4\"/><text x=\"360.04\" y=\"-133.8\" font-size=\"12.00\" fill=\"#59636e\"> → summarising </text></a></g><g><a xlink:href=\"#compaction.eliding%3Ahistory.elided\"><polygon fill=\"white\" stroke=\"none\" points=\"71.99,-117 71.99,-131.4 360.04,-131.4 360.04,-117 71.99,-117\"/><text x=\"71.99\" y=\"-119.4\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#compaction.eliding%3Ahistory.elided\"><polygon fill=\"white\" stroke=\"none\" points=\"360.04,-117 360.04,-131.4 496.86,-131.4 496.86,-117 360.04,-117\"/><text x=\"360.04\" y=\"-119.4\" font-size=\"12.00\" fill=\"#59636e\"> → done </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;compaction.eliding</title><path fill=\"none\" stroke=\"#59636e\" d=\"M284.43,-173.75C284.43,-172.47 284.43,-170.92 284.43,-169.21\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"286.88,-169.38 284.43,-162.38 281.98,-169.38 286.88,-169.38\"/></g><g class=\"node\"><title>compaction.summarising</title><polygon fill=\"white\" stroke=\"none\" points=\"0,-43.4 0,-103 354.86,-103 354.86,-43.4 0,-43.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,-43.4 0,-103 354.86,-103 354.86,-43.4 0,-43.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-87.6 1,-102 353.86,-102 353.86,-87.6 1,-87.6\"/><text x=\"137.82\" y=\"-92.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">summarising</text><g><a xlink:href=\"#compaction.summarising%3Arequest.replied%5BsummaryIsUsable%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-73.2 1,-87.6 267.44,-87.6 267.44,-73.2 1,-73.2\"/><text x=\"1\" y=\"-75.6\" font-size=\"12.00\" fill=\"#1f2328\"> request.replied [summaryIsUsable] </text></a></g><g><a xlink:href=\"#compaction.summarising%3Arequest.replied%5BsummaryIsUsable%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"267.44,-73.2 267.44,-87.6 353.86,-87.6 353.86,-73.2 267.44,-73.2\"/><text x=\"267.44\" y=\"-75.6\" font-size=\"12.00\" fill=\"#59636e\"> → done </text></a></g><g><a xlink:href=\"#compaction.summarising%3Arequest.replied\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-58.8 1,-73.2 267.44,-73.2 267.44,-58.8 1,-58.8\"/><text x=\"1\" y=\"-61.2\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#compaction.summarising%3Arequest.replied\"><polygon fill=\"white\" stroke=\"none\" points=\"267.44,-58.8 267.44,-73.2 353.86,-73.2 353.86,-58.8 267.44,-58.8\"/><text x=\"267.44\" y=\"-61.2\" font-size=\"12.00\" fill=\"#59636e\"> → done </text></a></g><g><a xlink:href=\"#compaction.summarising%3Arequest.failed\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-44.4 1,-58.8 267.44,-58.8 267.44,-44.4 1,-44.4\"/><text x=\"1\" y=\"-46.8\" font-size=\"12.00\" fill=\"#1f2328\"> request.failed </text></a></g><g><a xlink:href=\"#compaction.summarising%3Arequest.failed\"><polygon fill=\"white\" stroke=\"none\" points=\"267.44,-44.4 267.44,-58.8 353.86,-58.8 353.86,-44.4 267.44,-44.4\"/><text x=\"267.44\" y=\"-46.8\" font-size=\"12.00\" fill=\"#59636e\"> → done </text></a></g></g><g class=\"edge\"><title>compaction.eliding&#45;&gt;compaction.summarising</title><path fill=\"none\" stroke=\"#59636e\" d=\"M248.2,-116.14C243.28,-113.22 238.15,-110.18 232.99,-107.12\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"234.52,-105.18 227.25,-103.72 232.02,-109.4 234.52,-105.18\"/></g><g class=\"node\"><title>compaction.done</title><path fill=\"none\" stroke=\"#59636e\" d=\"M303.96,-26.4C303.96,-26.4 264.9,-26.4 264.9,-26.4 261.16,-26.4 257.43,-22.67 257.43,-18.93 257.43,-18.93 257.43,-11.47 257.43,-11.47 257.43,-7.73 261.16,-4 264.9,-4 264.9,-4 303.96,-4 303.96,-4 307.7,-4 311.43,-7.73 311.43,-11.47 311.43,-11.47 311.43,-18.93 311.43,-18.93 311.43,-22.67 307.7,-26.4 303.96,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M305.3,-30.4C305.3,-30.4 263.56,-30.4 263.56,-30.4 258.5,-30.4 253.43,-25.33 253.43,-20.27 253.43,-20.27 253.43,-10.13 253.43,-10.13 253.43,-5.07 258.5,0 263.56,0 263.56,0 305.3,0 305.3,0 310.36,0 315.43,-5.07 315.43,-10.13 315.43,-10.13 315.43,-20.27 315.43,-20.27 315.43,-25.33 310.36,-30.4 305.3,-30.4\"/><text text-anchor=\"middle\" x=\"284.43\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">done</text></g><g class=\"edge\"><title>compaction.eliding&#45;&gt;compaction.done</title><path fill=\"none\" stroke=\"#59636e\" d=\"M354.96,-116.09C359.78,-112.39 364.05,-108.07 367.43,-103 382.12,-80.96 382.97,-64.85 367.43,-43.4 357.43,-29.6 340.21,-22.67 324.03,-19.25\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"324.53,-16.85 317.21,-18.02 323.67,-21.67 324.53,-16.85\"/></g><g class=\"edge\"><title>compaction.summarising&#45;&gt;compaction.done</title><path fill=\"none\" stroke=\"#59636e\" d=\"M232.18,-43.54C237.98,-40.51 243.76,-37.49 249.24,-34.61\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"250.11,-36.93 255.18,-31.51 247.84,-32.59 250.11,-36.93\"/></g></g></svg>",
   "batch": "<svg width=\"894\" height=\"379\" viewBox=\"0.00 0.00 894.00 379.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The batch chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 368.24)\"><title>batch</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-368.24 883.44,-368.24 883.44,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"431.02\" cy=\"-353.12\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>batch.inspecting</title><polygon fill=\"white\" stroke=\"none\" points=\"246.39,-261.8 246.39,-335.8 615.65,-335.8 615.65,-261.8 246.39,-261.8\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"246.39,-261.8 246.39,-335.8 615.65,-335.8 615.65,-261.8 246.39,-261.8\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"247.39,-320.4 247.39,-334.8 614.65,-334.8 614.65,-320.4 247.39,-320.4\"/><text x=\"395.02\" y=\"-325\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">inspecting</text><g><a xlink:href=\"#batch.inspecting%3Acall.inspected%5BdelegateIsNext%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"247.39,-306 247.39,-320.4 499.43,-320.4 499.43,-306 247.39,-306\"/><text x=\"247.39\" y=\"-308.4\" font-size=\"12.00\" fill=\"#1f2328\"> call.inspected [delegateIsNext] </text></a></g><g><a xlink:href=\"#batch.inspecting%3Acall.inspected%5BdelegateIsNext%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"499.43,-306 499.43,-320.4 614.65,-320.4 614.65,-306 499.43,-306\"/><text x=\"499.43\" y=\"-308.4\" font-size=\"12.00\" fill=\"#59636e\"> → planning </text></a></g><g><a xlink:href=\"#batch.inspecting%3Acall.inspected%5BmayRunAlongside%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"247.39,-291.6 247.39,-306 499.43,-306 499.43,-291.6 247.39,-291.6\"/><text x=\"247.39\" y=\"-294\" font-size=\"12.00\" fill=\"#1f2328\">   [mayRunAlongside] </text></a></g><g><a xlink:href=\"#batch.inspecting%3Acall.inspected%5BmayRunAlongside%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"499.43,-291.6 499.43,-306 614.65,-306 614.65,-291.6 499.43,-291.6\"/><text x=\"499.43\" y=\"-294\" font-size=\"12.00\" fill=\"#59636e\"> → filling </text></a></g><g><a xlink:href=\"#batch.inspecting%3Acall.inspected%5BnoneOpen%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"247.39,-277.2 247.39,-291.6 499.43,-291.6 499.43,-277.2 247.39,-277.2\"/><text x=\"247.39\" y=\"-279.6\" font-size=\"12.00\" fill=\"#1f2328\">   [noneOpen] </text></a></g><g><a xlink:href=\"#batch.inspecting%3Acall.inspected%5BnoneOpen%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"499.43,-277.2 499.43,-291.6 614.65,-291.6 614.65,-277.2 499.43,-277.2\"/><text x=\"499.43\" y=\"-279.6\" font-size=\"12.00\" fill=\"#59636e\"> → draining </text></a></g><g><a xlink:href=\"#batch.inspecting%3Acall.inspected\"><polygon fill=\"white\" stroke=\"none\" points=\"247.39,-262.8 247.39,-277.2 499.43,-277.2 499.43,-262.8 247.39,-262.8\"/><text x=\"247.39\" y=\"-265.2\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#batch.inspecting%3Acall.inspected\"><polygon fill=\"white\" stroke=\"none\" points=\"499.43,-262.8 499.43,-277.2 614.65,-277.2 614.65,-262.8 499.43,-262.8\"/><text x=\"499.43\" y=\"-265.2\" font-size=\"12.00\" fill=\"#59636e\"> → draining </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;batch.inspecting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M431.02,-348.36C431.02,-347.14 431.02,-345.67 431.02,-344.01\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"433.47,-344.22 431.02,-337.22 428.57,-344.22 433.47,-344.22\"/></g><g class=\"node\"><title>batch</title><polygon fill=\"white\" stroke=\"none\" points=\"647.41,-101.6 647.41,-146.8 872.64,-146.8 872.64,-101.6 647.41,-101.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"647.41,-101.6 647.41,-146.8 872.64,-146.8 872.64,-101.6 647.41,-101.6\"/><polygon fill=\"#eaeef2\" stroke=\"none\" points=\"648.41,-131.4 648.41,-145.8 871.64,-145.8 871.64,-131.4 648.41,-131.4\"/><text x=\"698.81\" y=\"-136\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">anywhere in batch</text><g><a xlink:href=\"#batch%3Acall.closed\"><polygon fill=\"white\" stroke=\"none\" points=\"648.41,-117 648.41,-131.4 756.42,-131.4 756.42,-117 648.41,-117\"/><text x=\"648.41\" y=\"-119.4\" font-size=\"12.00\" fill=\"#1f2328\"> call.closed </text></a></g><g><a xlink:href=\"#batch%3Acall.closed\"><polygon fill=\"white\" stroke=\"none\" points=\"756.42,-117 756.42,-131.4 871.64,-131.4 871.64,-117 756.42,-117\"/><text x=\"756.42\" y=\"-119.4\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#batch%3Ahalt\"><polygon fill=\"white\" stroke=\"none\" points=\"648.41,-102.6 648.41,-117 756.42,-117 756.42,-102.6 648.41,-102.6\"/><text x=\"648.41\" y=\"-105\" font-size=\"12.00\" fill=\"#1f2328\"> halt </text></a></g><g><a xlink:href=\"#batch%3Ahalt\"><polygon fill=\"white\" stroke=\"none\" points=\"756.42,-102.6 756.42,-117 871.64,-117 871.64,-102.6 756.42,-102.6\"/><text x=\"756.42\" y=\"-105\" font-size=\"12.00\" fill=\"#59636e\"> → draining </text></a></g></g><g class=\"node\"><title>batch.draining</title><polygon fill=\"white\" stroke=\"none\" points=\"477.2,-43.4 477.2,-88.6 716.84,-88.6 716.84,-43.4 477.2,-43.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"477.2,-43.4 477.2,-88.6 716.84,-88.6 716.84,-43.4 477.2,-43.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"478.2,-73.2 478.2,-87.6 715.84,-87.6 715.84,-73.2 478.2,-73.2\"/><text x=\"568.22\" y=\"-77.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">draining</text><g><a xlink:href=\"#batch.draining%3Aalways%5BallClosed%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"478.2,-58.8 478.2,-73.2 586.22,-73.2 586.22,-58.8 478.2,-58.8\"/><text x=\"478.2\" y=\"-61.2\" font-size=\"12.00\" fill=\"#1f2328\"> [allClosed] </text></a></g><g><a xlink:href=\"#batch.draining%3Aalways%5BallClosed%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"586.22,-58.8 586.22,-73.2 715.84,-73.2 715.84,-58.8 586.22,-58.8\"/><text x=\"586.22\" y=\"-61.2\" font-size=\"12.00\" fill=\"#59636e\"> → done </text></a></g><g><a xlink:href=\"#batch.draining%3Aalways%5BnoneOpen%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"478.2,-44.4 478.2,-58.8 586.22,-58.8 586.22,-44.4 478.2,-44.4\"/><text x=\"478.2\" y=\"-46.8\" font-size=\"12.00\" fill=\"#1f2328\"> [noneOpen] </text></a></g><g><a xlink:href=\"#batch.draining%3Aalways%5BnoneOpen%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"586.22,-44.4 586.22,-58.8 715.84,-58.8 715.84,-44.4 586.22,-44.4\"/><text x=\"586.22\" y=\"-46.8\" font-size=\"12.00\" fill=\"#59636e\"> → inspecting </text></a></g></g><g class=\"edge\"><title>batch&#45;&gt;batch.draining</title><path fill=\"none\" stroke=\"#59636e\" d=\"M697.47,-101.63C687.62,-98.24 677.39,-94.71 667.38,-91.26\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"668.26,-88.97 660.84,-89 666.66,-93.6 668.26,-88.97\"/></g><g class=\"node\"><title>batch.planning</title><polygon fill=\"white\" stroke=\"none\" points=\"0,-210.8 0,-241.6 290.05,-241.6 290.05,-210.8 0,-210.8\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,-210.8 0,-241.6 290.05,-241.6 290.05,-210.8 0,-210.8\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-226.2 1,-240.6 289.05,-240.6 289.05,-226.2 1,-226.2\"/><text x=\"116.22\" y=\"-230.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">planning</text><g><a xlink:href=\"#batch.planning%3Adelegation.planned\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-211.8 1,-226.2 159.43,-226.2 159.43,-211.8 1,-211.8\"/><text x=\"1\" y=\"-214.2\" font-size=\"12.00\" fill=\"#1f2328\"> delegation.planned </text></a></g><g><a xlink:href=\"#batch.planning%3Adelegation.planned\"><polygon fill=\"white\" stroke=\"none\" points=\"159.43,-211.8 159.43,-226.2 289.05,-226.2 289.05,-211.8 159.43,-211.8\"/><text x=\"159.43\" y=\"-214.2\" font-size=\"12.00\" fill=\"#59636e\"> → delegating </text></a></g></g><g class=\"edge\"><title>batch.inspecting&#45;&gt;batch.planning</title><path fill=\"none\" stroke=\"#59636e\" d=\"M285.51,-261.88C259.46,-255.45 233.51,-249.04 211.14,-243.52\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"211.92,-241.19 204.54,-241.89 210.74,-245.95 211.92,-241.19\"/></g><g class=\"node\"><title>batch.filling</title><polygon fill=\"white\" stroke=\"none\" points=\"314.8,-203.6 314.8,-248.8 547.24,-248.8 547.24,-203.6 314.8,-203.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"314.8,-203.6 314.8,-248.8 547.24,-248.8 547.24,-203.6 314.8,-203.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"315.8,-233.4 315.8,-247.8 546.24,-247.8 546.24,-233.4 315.8,-233.4\"/><text x=\"405.82\" y=\"-238\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">filling</text><g><a xlink:href=\"#batch.filling%3Aalways%5BnoneLeft%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"315.8,-219 315.8,-233.4 416.62,-233.4 416.62,-219 315.8,-219\"/><text x=\"315.8\" y=\"-221.4\" font-size=\"12.00\" fill=\"#1f2328\"> [noneLeft] </text></a></g><g><a xlink:href=\"#batch.filling%3Aalways%5BnoneLeft%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"416.62,-219 416.62,-233.4 546.24,-233.4 546.24,-219 416.62,-219\"/><text x=\"416.62\" y=\"-221.4\" font-size=\"12.00\" fill=\"#59636e\"> → draining </text></a></g><g><a xlink:href=\"#batch.filling%3Aalways%5BhasRoom%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"315.8,-204.6 315.8,-219 416.62,-219 416.62,-204.6 315.8,-204.6\"/><text x=\"315.8\" y=\"-207\" font-size=\"12.00\" fill=\"#1f2328\"> [hasRoom] </text></a></g><g><a xlink:href=\"#batch.filling%3Aalways%5BhasRoom%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"416.62,-204.6 416.62,-219 546.24,-219 546.24,-204.6 416.62,-204.6\"/><text x=\"416.62\" y=\"-207\" font-size=\"12.00\" fill=\"#59636e\"> → inspecting </text></a></g></g><g class=\"edge\"><title>batch.inspecting&#45;&gt;batch.filling</title><path fill=\"none\" stroke=\"#59636e\" d=\"M421.65,-262.09C421.65,-260.34 421.69,-258.6 421.76,-256.87\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"424.19,-257.15 422.23,-249.99 419.3,-256.81 424.19,-257.15\"/></g><g class=\"edge\"><title>batch.inspecting&#45;&gt;batch.draining</title><path fill=\"none\" stroke=\"#59636e\" d=\"M533.77,-261.93C538.77,-258 543.41,-253.64 547.52,-248.8 584.17,-205.67 587.94,-136.1 590.74,-96.7\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"593.18,-96.98 591.26,-89.82 588.29,-96.61 593.18,-96.98\"/></g><g class=\"node\"><title>batch.delegating</title><polygon fill=\"white\" stroke=\"none\" points=\"75.6,-159.8 75.6,-190.6 322.44,-190.6 322.44,-159.8 75.6,-159.8\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"75.6,-159.8 75.6,-190.6 322.44,-190.6 322.44,-159.8 75.6,-159.8\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"76.6,-175.2 76.6,-189.6 321.44,-189.6 321.44,-175.2 76.6,-175.2\"/><text x=\"163.02\" y=\"-179.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">delegating</text><g><a xlink:href=\"#batch.delegating%3Acall.inspected\"><polygon fill=\"white\" stroke=\"none\" points=\"76.6,-160.8 76.6,-175.2 206.22,-175.2 206.22,-160.8 76.6,-160.8\"/><text x=\"76.6\" y=\"-163.2\" font-size=\"12.00\" fill=\"#1f2328\"> call.inspected </text></a></g><g><a xlink:href=\"#batch.delegating%3Acall.inspected\"><polygon fill=\"white\" stroke=\"none\" points=\"206.22,-160.8 206.22,-175.2 321.44,-175.2 321.44,-160.8 206.22,-160.8\"/><text x=\"206.22\" y=\"-163.2\" font-size=\"12.00\" fill=\"#59636e\"> → grouping </text></a></g></g><g class=\"edge\"><title>batch.planning&#45;&gt;batch.delegating</title><path fill=\"none\" stroke=\"#59636e\" d=\"M160.64,-211.03C165.75,-206.4 171.52,-201.16 177,-196.18\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"178.59,-198.05 182.13,-191.53 175.3,-194.42 178.59,-198.05\"/></g><g class=\"node\"><title>batch.grouping</title><polygon fill=\"white\" stroke=\"none\" points=\"57.6,-101.6 57.6,-146.8 340.45,-146.8 340.45,-101.6 57.6,-101.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"57.6,-101.6 57.6,-146.8 340.45,-146.8 340.45,-101.6 57.6,-101.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"58.6,-131.4 58.6,-145.8 339.45,-145.8 339.45,-131.4 58.6,-131.4\"/><text x=\"170.22\" y=\"-136\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">grouping</text><g><a xlink:href=\"#batch.grouping%3Aalways%5BgroupHasStarted%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"58.6,-117 58.6,-131.4 209.83,-131.4 209.83,-117 58.6,-117\"/><text x=\"58.6\" y=\"-119.4\" font-size=\"12.00\" fill=\"#1f2328\"> [groupHasStarted] </text></a></g><g><a xlink:href=\"#batch.grouping%3Aalways%5BgroupHasStarted%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"209.83,-117 209.83,-131.4 339.45,-131.4 339.45,-117 209.83,-117\"/><text x=\"209.83\" y=\"-119.4\" font-size=\"12.00\" fill=\"#59636e\"> → draining </text></a></g><g><a xlink:href=\"#batch.grouping%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"58.6,-102.6 58.6,-117 209.83,-117 209.83,-102.6 58.6,-102.6\"/><text x=\"58.6\" y=\"-105\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#batch.grouping%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"209.83,-102.6 209.83,-117 339.45,-117 339.45,-102.6 209.83,-102.6\"/><text x=\"209.83\" y=\"-105\" font-size=\"12.00\" fill=\"#59636e\"> → delegating </text></a></g></g><g class=\"edge\"><title>batch.delegating&#45;&gt;batch.grouping</title><path fill=\"none\" stroke=\"#59636e\" d=\"M190.43,-160.03C190.18,-158.46 189.99,-156.82 189.86,-155.15\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"192.31,-155.11 189.74,-148.15 187.41,-155.19 192.31,-155.11\"/></g><g class=\"edge\"><title>batch.grouping&#45;&gt;batch.delegating</title><path fill=\"none\" stroke=\"#59636e\" d=\"M208.33,-146.64C208.41,-148.34 208.42,-150.06 208.37,-151.76\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"205.95,-151.33 207.75,-158.52 210.83,-151.77 205.95,-151.33\"/></g><g class=\"edge\"><title>batch.grouping&#45;&gt;batch.draining</title><path fill=\"none\" stroke=\"#59636e\" d=\"M340.18,-103.27C382.11,-97.35 427.79,-90.9 468.85,-85.1\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"469.18,-87.53 475.76,-84.12 468.49,-82.68 469.18,-87.53\"/></g><g class=\"edge\"><title>batch.filling&#45;&gt;batch.inspecting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M439.71,-248.48C439.89,-250.23 440.04,-252.04 440.15,-253.88\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"437.69,-253.65 440.35,-260.57 442.58,-253.5 437.69,-253.65\"/></g><g class=\"edge\"><title>batch.filling&#45;&gt;batch.draining</title><path fill=\"none\" stroke=\"#59636e\" d=\"M453.41,-203.86C483.24,-175.44 536.02,-125.13 568.62,-94.07\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"569.99,-96.15 573.36,-89.55 566.61,-92.6 569.99,-96.15\"/></g><g class=\"edge\"><title>batch.draining&#45;&gt;batch.inspecting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M606.32,-88.31C613.32,-125.42 611.94,-202.41 572.52,-248.8 570.21,-251.52 567.73,-254.09 565.11,-256.52\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"563.64,-254.55 559.89,-260.95 566.81,-258.29 563.64,-254.55\"/></g><g class=\"node\"><title>batch.done</title><path fill=\"none\" stroke=\"#59636e\" d=\"M616.56,-26.4C616.56,-26.4 577.49,-26.4 577.49,-26.4 573.76,-26.4 570.02,-22.67 570.02,-18.93 570.02,-18.93 570.02,-11.47 570.02,-11.47 570.02,-7.73 573.76,-4 577.49,-4 577.49,-4 616.56,-4 616.56,-4 620.29,-4 624.02,-7.73 624.02,-11.47 624.02,-11.47 624.02,-18.93 624.02,-18.93 624.02,-22.67 620.29,-26.4 616.56,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M617.89,-30.4C617.89,-30.4 576.16,-30.4 576.16,-30.4 571.09,-30.4 566.02,-25.33 566.02,-20.27 566.02,-20.27 566.02,-10.13 566.02,-10.13 566.02,-5.07 571.09,0 576.16,0 576.16,0 617.89,0 617.89,0 622.96,0 628.02,-5.07 628.02,-10.13 628.02,-10.13 628.02,-20.27 628.02,-20.27 628.02,-25.33 622.96,-30.4 617.89,-30.4\"/><text text-anchor=\"middle\" x=\"597.02\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">done</text></g><g class=\"edge\"><title>batch.draining&#45;&gt;batch.done</title><path fill=\"none\" stroke=\"#59636e\" d=\"M597.02,-43.45C597.02,-41.98 597.02,-40.49 597.02,-39.01\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"599.47,-39.28 597.02,-32.28 594.57,-39.28 599.47,-39.28\"/></g></g></svg>",
   "tool-call": "<svg width=\"926\" height=\"796\" viewBox=\"0.00 0.00 926.00 796.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The tool-call chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 785.24)\"><title>tool&#45;call</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-785.24 915.25,-785.24 915.25,10.8 -10.8,10.8\"/><g class=\"cluster\"><title>cluster tool&#45;call.running</title><path fill=\"#f6f8fa\" stroke=\"#d1d9e0\" d=\"M155.83,-64.6C155.83,-64.6 622.83,-64.6 622.83,-64.6 628.83,-64.6 634.83,-70.6 634.83,-76.6 634.83,-76.6 634.83,-194.4 634.83,-194.4 634.83,-200.4 628.83,-206.4 622.83,-206.4 622.83,-206.4 155.83,-206.4 155.83,-206.4 149.83,-206.4 143.83,-200.4 143.83,-194.4 143.83,-194.4 143.83,-76.6 143.83,-76.6 143.83,-70.6 149.83,-64.6 155.83,-64.6\"/><text text-anchor=\"middle\" x=\"177.03\" y=\"-191.6\" font-size=\"12.00\" fill=\"#1f2328\">running</text></g><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"349.83\" cy=\"-770.12\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>tool&#45;call.resolving</title><polygon fill=\"white\" stroke=\"none\" points=\"244.41,-707.6 244.41,-752.8 455.24,-752.8 455.24,-707.6 244.41,-707.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"244.41,-707.6 244.41,-752.8 455.24,-752.8 455.24,-707.6 244.41,-707.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"245.41,-737.4 245.41,-751.8 454.24,-751.8 454.24,-737.4 245.41,-737.4\"/><text x=\"317.42\" y=\"-742\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">resolving</text><g><a xlink:href=\"#tool-call.resolving%3Aalways%5Brouted%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"245.41,-723 245.41,-737.4 331.82,-737.4 331.82,-723 245.41,-723\"/><text x=\"245.41\" y=\"-725.4\" font-size=\"12.00\" fill=\"#1f2328\"> [routed] </text></a></g><g><a xlink:href=\"#tool-call.resolving%3Aalways%5Brouted%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"331.82,-723 331.82,-737.4 454.24,-737.4 454.24,-723 331.82,-723\"/><text x=\"331.82\" y=\"-725.4\" font-size=\"12.00\" fill=\"#59636e\"> → admitting </text></a></g><g><a xlink:href=\"#tool-call.resolving%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"245.41,-708.6 245.41,-723 331.82,-723 331.82,-708.6 245.41,-708.6\"/><text x=\"245.41\" y=\"-711\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#tool-call.resolving%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"331.82,-708.6 331.82,-723 454.24,-723 454.24,-708.6 331.82,-708.6\"/><text x=\"331.82\" y=\"-711\" font-size=\"12.00\" fill=\"#59636e\"> → admitting </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;tool&#45;call.resolving</title><path fill=\"none\" stroke=\"#59636e\" d=\"M349.83,-765.35C349.83,-764.07 349.83,-762.52 349.83,-760.81\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"352.28,-760.98 349.83,-753.98 347.38,-760.98 352.28,-760.98\"/></g><g class=\"node\"><title>tool&#45;call.admitting</title><polygon fill=\"white\" stroke=\"none\" points=\"204.8,-577.4 204.8,-694.6 494.85,-694.6 494.85,-577.4 204.8,-577.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"204.8,-577.4 204.8,-694.6 494.85,-694.6 494.85,-577.4 204.8,-577.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"205.8,-679.2 205.8,-693.6 493.85,-693.6 493.85,-679.2 205.8,-679.2\"/><text x=\"317.42\" y=\"-683.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">admitting</text><g><a xlink:href=\"#tool-call.admitting%3Aalways%5BbesideAnswer%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"205.8,-664.8 205.8,-679.2 378.63,-679.2 378.63,-664.8 205.8,-664.8\"/><text x=\"205.8\" y=\"-667.2\" font-size=\"12.00\" fill=\"#1f2328\"> [besideAnswer] </text></a></g><g><a xlink:href=\"#tool-call.admitting%3Aalways%5BbesideAnswer%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"378.63,-664.8 378.63,-679.2 493.85,-679.2 493.85,-664.8 378.63,-664.8\"/><text x=\"378.63\" y=\"-667.2\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g><g><a xlink:href=\"#tool-call.admitting%3Aalways%5Bunpublished%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"205.8,-650.4 205.8,-664.8 378.63,-664.8 378.63,-650.4 205.8,-650.4\"/><text x=\"205.8\" y=\"-652.8\" font-size=\"12.00\" fill=\"#1f2328\"> [unpublished] </text></a></g><g><a xlink:href=\"#tool-call.admitting%3Aalways%5Bunpublished%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"378.63,-650.4 378.63,-664.8 493.85,-664.8 493.85,-650.4 378.63,-650.4\"/><text x=\"378.63\" y=\"-652.8\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g><g><a xlink:href=\"#tool-call.admitting%3Aalways%5BargumentsOversized%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"205.8,-636 205.8,-650.4 378.63,-650.4 378.63,-636 205.8,-636\"/><text x=\"205.8\" y=\"-638.4\" font-size=\"12.00\" fill=\"#1f2328\"> [argumentsOversized] </text></a></g><g><a xlink:href=\"#tool-call.admitting%3Aalways%5BargumentsOversized%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"378.63,-636 378.63,-650.4 493.85,-650.4 493.85,-636 378.63,-636\"/><text x=\"378.63\" y=\"-638.4\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g><g><a xlink:href=\"#tool-call.admitting%3Aalways%5BargumentsMalformed%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"205.8,-621.6 205.8,-636 378.63,-636 378.63,-621.6 205.8,-621.6\"/><text x=\"205.8\" y=\"-624\" font-size=\"12.00\" fill=\"#1f2328\"> [argumentsMalformed] </text></a></g><g><a xlink:href=\"#tool-call.admitting%3Aalways%5BargumentsMalformed%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"378.63,-621.6 378.63,-636 493.85,-636 493.85,-621.6 378.63,-621.6\"/><text x=\"378.63\" y=\"-624\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g><g><a xlink:href=\"#tool-call.admitting%3Aalways%5BargumentsInvalid%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"205.8,-607.2 205.8,-621.6 378.63,-621.6 378.63,-607.2 205.8,-607.2\"/><text x=\"205.8\" y=\"-609.6\" font-size=\"12.00\" fill=\"#1f2328\"> [argumentsInvalid] </text></a></g><g><a xlink:href=\"#tool-call.admitting%3Aalways%5BargumentsInvalid%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"378.63,-607.2 378.63,-621.6 493.85,-621.6 493.85,-607.2 378.63,-607.2\"/><text x=\"378.63\" y=\"-609.6\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g><g><a xlink:href=\"#tool-call.admitting%3Aalways%5BhasScope%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"205.8,-592.8 205.8,-607.2 378.63,-607.2 378.63,-592.8 205.8,-592.8\"/><text x=\"205.8\" y=\"-595.2\" font-size=\"12.00\" fill=\"#1f2328\"> [hasScope] </text></a></g><g><a xlink:href=\"#tool-call.admitting%3Aalways%5BhasScope%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"378.63,-592.8 378.63,-607.2 493.85,-607.2 493.85,-592.8 378.63,-592.8\"/><text x=\"378.63\" y=\"-595.2\" font-size=\"12.00\" fill=\"#59636e\"> → scoping </text></a></g><g><a xlink:href=\"#tool-call.admitting%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"205.8,-578.4 205.8,-592.8 378.63,-592.8 378.63,-578.4 205.8,-578.4\"/><text x=\"205.8\" y=\"-580.8\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#tool-call.admitting%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"378.63,-578.4 378.63,-592.8 493.85,-592.8 493.85,-578.4 378.63,-578.4\"/><text x=\"378.63\" y=\"-580.8\" font-size=\"12.00\" fill=\"#59636e\"> → admitted </text></a></g></g><g class=\"edge\"><title>tool&#45;call.resolving&#45;&gt;tool&#45;call.admitting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M349.83,-707.82C349.83,-706.13 349.83,-704.38 349.83,-702.59\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"352.28,-702.96 349.83,-695.96 347.38,-702.96 352.28,-702.96\"/></g><g class=\"node\"><title>tool&#45;call.scoping</title><polygon fill=\"white\" stroke=\"none\" points=\"0,-504.8 0,-564.4 311.65,-564.4 311.65,-504.8 0,-504.8\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,-504.8 0,-564.4 311.65,-564.4 311.65,-504.8 0,-504.8\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-549 1,-563.4 310.65,-563.4 310.65,-549 1,-549\"/><text x=\"130.62\" y=\"-553.6\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">scoping</text><g><a xlink:href=\"#tool-call.scoping%3Ascope.checked%5BinScope%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-534.6 1,-549 195.43,-549 195.43,-534.6 1,-534.6\"/><text x=\"1\" y=\"-537\" font-size=\"12.00\" fill=\"#1f2328\"> scope.checked [inScope] </text></a></g><g><a xlink:href=\"#tool-call.scoping%3Ascope.checked%5BinScope%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"195.43,-534.6 195.43,-549 310.65,-549 310.65,-534.6 195.43,-534.6\"/><text x=\"195.43\" y=\"-537\" font-size=\"12.00\" fill=\"#59636e\"> → admitted </text></a></g><g><a xlink:href=\"#tool-call.scoping%3Ascope.checked\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-520.2 1,-534.6 195.43,-534.6 195.43,-520.2 1,-520.2\"/><text x=\"1\" y=\"-522.6\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#tool-call.scoping%3Ascope.checked\"><polygon fill=\"white\" stroke=\"none\" points=\"195.43,-520.2 195.43,-534.6 310.65,-534.6 310.65,-520.2 195.43,-520.2\"/><text x=\"195.43\" y=\"-522.6\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g><g><a xlink:href=\"#tool-call.scoping%3Ahalt\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-505.8 1,-520.2 195.43,-520.2 195.43,-505.8 1,-505.8\"/><text x=\"1\" y=\"-508.2\" font-size=\"12.00\" fill=\"#1f2328\"> halt </text></a></g><g><a xlink:href=\"#tool-call.scoping%3Ahalt\"><polygon fill=\"white\" stroke=\"none\" points=\"195.43,-505.8 195.43,-520.2 310.65,-520.2 310.65,-505.8 195.43,-505.8\"/><text x=\"195.43\" y=\"-508.2\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g></g><g class=\"edge\"><title>tool&#45;call.admitting&#45;&gt;tool&#45;call.scoping</title><path fill=\"none\" stroke=\"#59636e\" d=\"M237.54,-577.47C231.29,-574.27 225.13,-571.11 219.17,-568.06\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"220.42,-565.94 213.07,-564.93 218.18,-570.3 220.42,-565.94\"/></g><g class=\"node\"><title>tool&#45;call.admitted</title><polygon fill=\"white\" stroke=\"none\" points=\"122.2,-446.6 122.2,-491.8 383.45,-491.8 383.45,-446.6 122.2,-446.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"122.2,-446.6 122.2,-491.8 383.45,-491.8 383.45,-446.6 122.2,-446.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"123.2,-476.4 123.2,-490.8 382.45,-490.8 382.45,-476.4 123.2,-476.4\"/><text x=\"224.02\" y=\"-481\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">admitted</text><g><a xlink:href=\"#tool-call.admitted%3Aalways%5BneedsApproval%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"123.2,-462 123.2,-476.4 260.03,-476.4 260.03,-462 123.2,-462\"/><text x=\"123.2\" y=\"-464.4\" font-size=\"12.00\" fill=\"#1f2328\"> [needsApproval] </text></a></g><g><a xlink:href=\"#tool-call.admitted%3Aalways%5BneedsApproval%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"260.03,-462 260.03,-476.4 382.45,-476.4 382.45,-462 260.03,-462\"/><text x=\"260.03\" y=\"-464.4\" font-size=\"12.00\" fill=\"#59636e\"> → approving </text></a></g><g><a xlink:href=\"#tool-call.admitted%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"123.2,-447.6 123.2,-462 260.03,-462 260.03,-447.6 123.2,-447.6\"/><text x=\"123.2\" y=\"-450\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#tool-call.admitted%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"260.03,-447.6 260.03,-462 382.45,-462 382.45,-447.6 260.03,-447.6\"/><text x=\"260.03\" y=\"-450\" font-size=\"12.00\" fill=\"#59636e\"> → cleared </text></a></g></g><g class=\"edge\"><title>tool&#45;call.admitting&#45;&gt;tool&#45;call.admitted</title><path fill=\"none\" stroke=\"#59636e\" d=\"M349.41,-577.49C346.61,-552.96 339.67,-525.33 323.83,-504.8 321.66,-501.99 319.2,-499.4 316.54,-497\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"318.17,-495.17 311.18,-492.71 315.11,-499 318.17,-495.17\"/></g><g class=\"node\"><title>tool&#45;call.closed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M443.96,-545.8C443.96,-545.8 399.69,-545.8 399.69,-545.8 395.96,-545.8 392.22,-542.07 392.22,-538.33 392.22,-538.33 392.22,-530.87 392.22,-530.87 392.22,-527.13 395.96,-523.4 399.69,-523.4 399.69,-523.4 443.96,-523.4 443.96,-523.4 447.7,-523.4 451.43,-527.13 451.43,-530.87 451.43,-530.87 451.43,-538.33 451.43,-538.33 451.43,-542.07 447.7,-545.8 443.96,-545.8\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M445.3,-549.8C445.3,-549.8 398.36,-549.8 398.36,-549.8 393.29,-549.8 388.22,-544.73 388.22,-539.67 388.22,-539.67 388.22,-529.53 388.22,-529.53 388.22,-524.47 393.29,-519.4 398.36,-519.4 398.36,-519.4 445.3,-519.4 445.3,-519.4 450.36,-519.4 455.43,-524.47 455.43,-529.53 455.43,-529.53 455.43,-539.67 455.43,-539.67 455.43,-544.73 450.36,-549.8 445.3,-549.8\"/><text text-anchor=\"middle\" x=\"421.83\" y=\"-531\" font-size=\"12.00\" fill=\"#1f2328\">closed</text></g><g class=\"edge\"><title>tool&#45;call.admitting&#45;&gt;tool&#45;call.closed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M391.5,-577.47C396.77,-570.18 401.88,-563.13 406.36,-556.96\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"408.28,-558.48 410.4,-551.37 404.31,-555.61 408.28,-558.48\"/></g><g class=\"edge\"><title>tool&#45;call.scoping&#45;&gt;tool&#45;call.admitted</title><path fill=\"none\" stroke=\"#59636e\" d=\"M199.78,-504.87C204.26,-501.94 208.78,-498.99 213.21,-496.09\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"214.27,-498.33 218.79,-492.45 211.59,-494.23 214.27,-498.33\"/></g><g class=\"node\"><title>tool&#45;call.approving</title><polygon fill=\"white\" stroke=\"none\" points=\"38.2,-359.6 38.2,-433.6 299.45,-433.6 299.45,-359.6 38.2,-359.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"38.2,-359.6 38.2,-433.6 299.45,-433.6 299.45,-359.6 38.2,-359.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"39.2,-418.2 39.2,-432.6 298.45,-432.6 298.45,-418.2 39.2,-418.2\"/><text x=\"136.42\" y=\"-422.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">approving</text><g><a xlink:href=\"#tool-call.approving%3Aapproval.granted\"><polygon fill=\"white\" stroke=\"none\" points=\"39.2,-403.8 39.2,-418.2 190.43,-418.2 190.43,-403.8 39.2,-403.8\"/><text x=\"39.2\" y=\"-406.2\" font-size=\"12.00\" fill=\"#1f2328\"> approval.granted </text></a></g><g><a xlink:href=\"#tool-call.approving%3Aapproval.granted\"><polygon fill=\"white\" stroke=\"none\" points=\"190.43,-403.8 190.43,-418.2 298.45,-418.2 298.45,-403.8 190.43,-403.8\"/><text x=\"190.43\" y=\"-406.2\" font-size=\"12.00\" fill=\"#59636e\"> → cleared </text></a></g><g><a xlink:href=\"#tool-call.approving%3Aapproval.refused\"><polygon fill=\"white\" stroke=\"none\" points=\"39.2,-389.4 39.2,-403.8 190.43,-403.8 190.43,-389.4 39.2,-389.4\"/><text x=\"39.2\" y=\"-391.8\" font-size=\"12.00\" fill=\"#1f2328\"> approval.refused </text></a></g><g><a xlink:href=\"#tool-call.approving%3Aapproval.refused\"><polygon fill=\"white\" stroke=\"none\" points=\"190.43,-389.4 190.43,-403.8 298.45,-403.8 298.45,-389.4 190.43,-389.4\"/><text x=\"190.43\" y=\"-391.8\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g><g><a xlink:href=\"#tool-call.approving%3Aapproval.deferred\"><polygon fill=\"white\" stroke=\"none\" points=\"39.2,-375 39.2,-389.4 190.43,-389.4 190.43,-375 39.2,-375\"/><text x=\"39.2\" y=\"-377.4\" font-size=\"12.00\" fill=\"#1f2328\"> approval.deferred </text></a></g><g><a xlink:href=\"#tool-call.approving%3Aapproval.deferred\"><polygon fill=\"white\" stroke=\"none\" points=\"190.43,-375 190.43,-389.4 298.45,-389.4 298.45,-375 190.43,-375\"/><text x=\"190.43\" y=\"-377.4\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#tool-call.approving%3Ahalt\"><polygon fill=\"white\" stroke=\"none\" points=\"39.2,-360.6 39.2,-375 190.43,-375 190.43,-360.6 39.2,-360.6\"/><text x=\"39.2\" y=\"-363\" font-size=\"12.00\" fill=\"#1f2328\"> halt </text></a></g><g><a xlink:href=\"#tool-call.approving%3Ahalt\"><polygon fill=\"white\" stroke=\"none\" points=\"190.43,-360.6 190.43,-375 298.45,-375 298.45,-360.6 190.43,-360.6\"/><text x=\"190.43\" y=\"-363\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g></g><g class=\"edge\"><title>tool&#45;call.admitted&#45;&gt;tool&#45;call.approving</title><path fill=\"none\" stroke=\"#59636e\" d=\"M227.17,-446.63C224.03,-444 220.75,-441.24 217.41,-438.44\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"219.46,-436.95 212.52,-434.33 216.3,-440.71 219.46,-436.95\"/></g><g class=\"node\"><title>tool&#45;call.cleared</title><polygon fill=\"white\" stroke=\"none\" points=\"118.6,-301.4 118.6,-346.6 387.05,-346.6 387.05,-301.4 118.6,-301.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"118.6,-301.4 118.6,-346.6 387.05,-346.6 387.05,-301.4 118.6,-301.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"119.6,-331.2 119.6,-345.6 386.05,-345.6 386.05,-331.2 119.6,-331.2\"/><text x=\"227.62\" y=\"-335.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">cleared</text><g><a xlink:href=\"#tool-call.cleared%3Aalways%5BhasBeforeHooks%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"119.6,-316.8 119.6,-331.2 263.63,-331.2 263.63,-316.8 119.6,-316.8\"/><text x=\"119.6\" y=\"-319.2\" font-size=\"12.00\" fill=\"#1f2328\"> [hasBeforeHooks] </text></a></g><g><a xlink:href=\"#tool-call.cleared%3Aalways%5BhasBeforeHooks%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"263.63,-316.8 263.63,-331.2 386.05,-331.2 386.05,-316.8 263.63,-316.8\"/><text x=\"263.63\" y=\"-319.2\" font-size=\"12.00\" fill=\"#59636e\"> → screening </text></a></g><g><a xlink:href=\"#tool-call.cleared%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"119.6,-302.4 119.6,-316.8 263.63,-316.8 263.63,-302.4 119.6,-302.4\"/><text x=\"119.6\" y=\"-304.8\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#tool-call.cleared%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"263.63,-302.4 263.63,-316.8 386.05,-316.8 386.05,-302.4 263.63,-302.4\"/><text x=\"263.63\" y=\"-304.8\" font-size=\"12.00\" fill=\"#59636e\"> → running </text></a></g></g><g class=\"edge\"><title>tool&#45;call.admitted&#45;&gt;tool&#45;call.cleared</title><path fill=\"none\" stroke=\"#59636e\" d=\"M300.5,-446.82C304.99,-443.03 308.93,-438.65 311.83,-433.6 328.17,-405.06 328.17,-388.14 311.83,-359.6 310.29,-356.92 308.45,-354.42 306.4,-352.11\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"308.31,-350.55 301.58,-347.43 304.9,-354.07 308.31,-350.55\"/></g><g class=\"edge\"><title>tool&#45;call.approving&#45;&gt;tool&#45;call.cleared</title><path fill=\"none\" stroke=\"#59636e\" d=\"M211.32,-359.89C214.6,-357.12 217.89,-354.37 221.08,-351.68\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"222.56,-353.64 226.34,-347.26 219.41,-349.89 222.56,-353.64\"/></g><g class=\"node\"><title>tool&#45;call.screening</title><polygon fill=\"white\" stroke=\"none\" points=\"49.41,-214.4 49.41,-288.4 296.25,-288.4 296.25,-214.4 49.41,-214.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"49.41,-214.4 49.41,-288.4 296.25,-288.4 296.25,-214.4 49.41,-214.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"50.41,-273 50.41,-287.4 295.25,-287.4 295.25,-273 50.41,-273\"/><text x=\"140.42\" y=\"-277.6\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">screening</text><g><a xlink:href=\"#tool-call.screening%3Ahooks.proceeded\"><polygon fill=\"white\" stroke=\"none\" points=\"50.41,-258.6 50.41,-273 187.23,-273 187.23,-258.6 50.41,-258.6\"/><text x=\"50.41\" y=\"-261\" font-size=\"12.00\" fill=\"#1f2328\"> hooks.proceeded </text></a></g><g><a xlink:href=\"#tool-call.screening%3Ahooks.proceeded\"><polygon fill=\"white\" stroke=\"none\" points=\"187.23,-258.6 187.23,-273 295.25,-273 295.25,-258.6 187.23,-258.6\"/><text x=\"187.23\" y=\"-261\" font-size=\"12.00\" fill=\"#59636e\"> → running </text></a></g><g><a xlink:href=\"#tool-call.screening%3Ahooks.blocked\"><polygon fill=\"white\" stroke=\"none\" points=\"50.41,-244.2 50.41,-258.6 187.23,-258.6 187.23,-244.2 50.41,-244.2\"/><text x=\"50.41\" y=\"-246.6\" font-size=\"12.00\" fill=\"#1f2328\"> hooks.blocked </text></a></g><g><a xlink:href=\"#tool-call.screening%3Ahooks.blocked\"><polygon fill=\"white\" stroke=\"none\" points=\"187.23,-244.2 187.23,-258.6 295.25,-258.6 295.25,-244.2 187.23,-244.2\"/><text x=\"187.23\" y=\"-246.6\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g><g><a xlink:href=\"#tool-call.screening%3Ahooks.failed\"><polygon fill=\"white\" stroke=\"none\" points=\"50.41,-229.8 50.41,-244.2 187.23,-244.2 187.23,-229.8 50.41,-229.8\"/><text x=\"50.41\" y=\"-232.2\" font-size=\"12.00\" fill=\"#1f2328\"> hooks.failed </text></a></g><g><a xlink:href=\"#tool-call.screening%3Ahooks.failed\"><polygon fill=\"white\" stroke=\"none\" points=\"187.23,-229.8 187.23,-244.2 295.25,-244.2 295.25,-229.8 187.23,-229.8\"/><text x=\"187.23\" y=\"-232.2\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g><g><a xlink:href=\"#tool-call.screening%3Ahalt\"><polygon fill=\"white\" stroke=\"none\" points=\"50.41,-215.4 50.41,-229.8 187.23,-229.8 187.23,-215.4 50.41,-215.4\"/><text x=\"50.41\" y=\"-217.8\" font-size=\"12.00\" fill=\"#1f2328\"> halt </text></a></g><g><a xlink:href=\"#tool-call.screening%3Ahalt\"><polygon fill=\"white\" stroke=\"none\" points=\"187.23,-215.4 187.23,-229.8 295.25,-229.8 295.25,-215.4 187.23,-215.4\"/><text x=\"187.23\" y=\"-217.8\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g></g><g class=\"edge\"><title>tool&#45;call.cleared&#45;&gt;tool&#45;call.screening</title><path fill=\"none\" stroke=\"#59636e\" d=\"M228.39,-301.43C225.55,-298.93 222.59,-296.32 219.58,-293.66\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"221.34,-291.95 214.47,-289.15 218.1,-295.62 221.34,-291.95\"/></g><g class=\"node\"><title>tool&#45;call.running.dispatching</title><polygon fill=\"white\" stroke=\"none\" points=\"152.01,-123.6 152.01,-168.8 355.64,-168.8 355.64,-123.6 152.01,-123.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"152.01,-123.6 152.01,-168.8 355.64,-168.8 355.64,-123.6 152.01,-123.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"153.01,-153.4 153.01,-167.8 354.64,-167.8 354.64,-153.4 153.01,-153.4\"/><text x=\"214.22\" y=\"-158\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">dispatching</text><g><a xlink:href=\"#tool-call.running.dispatching%3Aalways%5Bdelegates%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"153.01,-139 153.01,-153.4 261.03,-153.4 261.03,-139 153.01,-139\"/><text x=\"153.01\" y=\"-141.4\" font-size=\"12.00\" fill=\"#1f2328\"> [delegates] </text></a></g><g><a xlink:href=\"#tool-call.running.dispatching%3Aalways%5Bdelegates%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"261.03,-139 261.03,-153.4 354.64,-153.4 354.64,-139 261.03,-139\"/><text x=\"261.03\" y=\"-141.4\" font-size=\"12.00\" fill=\"#59636e\"> → child </text></a></g><g><a xlink:href=\"#tool-call.running.dispatching%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"153.01,-124.6 153.01,-139 261.03,-139 261.03,-124.6 153.01,-124.6\"/><text x=\"153.01\" y=\"-127\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#tool-call.running.dispatching%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"261.03,-124.6 261.03,-139 354.64,-139 354.64,-124.6 261.03,-124.6\"/><text x=\"261.03\" y=\"-127\" font-size=\"12.00\" fill=\"#59636e\"> → tool </text></a></g></g><g class=\"edge\"><title>tool&#45;call.cleared&#45;&gt;tool&#45;call.running.dispatching</title><path fill=\"none\" stroke=\"#59636e\" d=\"M297.85,-301.54C302.21,-297.75 306.04,-293.39 308.83,-288.4 324.84,-259.68 319.88,-245.37 308.83,-214.4 303.56,-199.66 293.53,-185.83 283.46,-174.59\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"285.49,-173.18 278.92,-169.73 281.91,-176.52 285.49,-173.18\"/></g><g class=\"edge\"><title>tool&#45;call.screening&#45;&gt;tool&#45;call.running.dispatching</title><path fill=\"none\" stroke=\"#59636e\" d=\"M200.93,-214.6C211.11,-201.63 222.44,-187.19 232,-175.01\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"233.78,-176.71 236.17,-169.69 229.92,-173.69 233.78,-176.71\"/></g><g class=\"node\"><title>tool&#45;call.running</title><polygon fill=\"white\" stroke=\"none\" points=\"380.41,-116.4 380.41,-176 627.25,-176 627.25,-116.4 380.41,-116.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"380.41,-116.4 380.41,-176 627.25,-176 627.25,-116.4 380.41,-116.4\"/><polygon fill=\"#eaeef2\" stroke=\"none\" points=\"381.41,-160.6 381.41,-175 626.25,-175 626.25,-160.6 381.41,-160.6\"/><text x=\"435.41\" y=\"-165.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">anywhere in running</text><g><a xlink:href=\"#tool-call.running%3Achild.unfunded\"><polygon fill=\"white\" stroke=\"none\" points=\"381.41,-146.2 381.41,-160.6 511.03,-160.6 511.03,-146.2 381.41,-146.2\"/><text x=\"381.41\" y=\"-148.6\" font-size=\"12.00\" fill=\"#1f2328\"> child.unfunded </text></a></g><g><a xlink:href=\"#tool-call.running%3Achild.unfunded\"><polygon fill=\"white\" stroke=\"none\" points=\"511.03,-146.2 511.03,-160.6 626.25,-160.6 626.25,-146.2 511.03,-146.2\"/><text x=\"511.03\" y=\"-148.6\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g><g><a xlink:href=\"#tool-call.running%3Atool.finished\"><polygon fill=\"white\" stroke=\"none\" points=\"381.41,-131.8 381.41,-146.2 511.03,-146.2 511.03,-131.8 381.41,-131.8\"/><text x=\"381.41\" y=\"-134.2\" font-size=\"12.00\" fill=\"#1f2328\"> tool.finished </text></a></g><g><a xlink:href=\"#tool-call.running%3Atool.finished\"><polygon fill=\"white\" stroke=\"none\" points=\"511.03,-131.8 511.03,-146.2 626.25,-146.2 626.25,-131.8 511.03,-131.8\"/><text x=\"511.03\" y=\"-134.2\" font-size=\"12.00\" fill=\"#59636e\"> → finished </text></a></g><g><a xlink:href=\"#tool-call.running%3Ahalt\"><polygon fill=\"white\" stroke=\"none\" points=\"381.41,-117.4 381.41,-131.8 511.03,-131.8 511.03,-117.4 381.41,-117.4\"/><text x=\"381.41\" y=\"-119.8\" font-size=\"12.00\" fill=\"#1f2328\"> halt </text></a></g><g><a xlink:href=\"#tool-call.running%3Ahalt\"><polygon fill=\"white\" stroke=\"none\" points=\"511.03,-117.4 511.03,-131.8 626.25,-131.8 626.25,-117.4 511.03,-117.4\"/><text x=\"511.03\" y=\"-119.8\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g></g><g class=\"node\"><title>tool&#45;call.finished</title><polygon fill=\"white\" stroke=\"none\" points=\"643.2,-58.2 643.2,-103.4 904.45,-103.4 904.45,-58.2 643.2,-58.2\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"643.2,-58.2 643.2,-103.4 904.45,-103.4 904.45,-58.2 643.2,-58.2\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"644.2,-88 644.2,-102.4 903.45,-102.4 903.45,-88 644.2,-88\"/><text x=\"745.02\" y=\"-92.6\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">finished</text><g><a xlink:href=\"#tool-call.finished%3Aalways%5BhasAfterHooks%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"644.2,-73.6 644.2,-88 781.03,-88 781.03,-73.6 644.2,-73.6\"/><text x=\"644.2\" y=\"-76\" font-size=\"12.00\" fill=\"#1f2328\"> [hasAfterHooks] </text></a></g><g><a xlink:href=\"#tool-call.finished%3Aalways%5BhasAfterHooks%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"781.03,-73.6 781.03,-88 903.45,-88 903.45,-73.6 781.03,-73.6\"/><text x=\"781.03\" y=\"-76\" font-size=\"12.00\" fill=\"#59636e\"> → reviewing </text></a></g><g><a xlink:href=\"#tool-call.finished%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"644.2,-59.2 644.2,-73.6 781.03,-73.6 781.03,-59.2 644.2,-59.2\"/><text x=\"644.2\" y=\"-61.6\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#tool-call.finished%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"781.03,-59.2 781.03,-73.6 903.45,-73.6 903.45,-59.2 781.03,-59.2\"/><text x=\"781.03\" y=\"-61.6\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g></g><g class=\"edge\"><title>tool&#45;call.running&#45;&gt;tool&#45;call.finished</title><path fill=\"none\" stroke=\"#59636e\" d=\"M626.19,-116.47C642.23,-112.7 658.51,-108.88 674.11,-105.21\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"674.48,-107.65 680.73,-103.66 673.36,-102.88 674.48,-107.65\"/></g><g class=\"node\"><title>tool&#45;call.running.tool</title><polygon fill=\"white\" stroke=\"none\" points=\"208.42,-72.6 208.42,-89 239.23,-89 239.23,-72.6 208.42,-72.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"208.42,-72.6 208.42,-89 239.23,-89 239.23,-72.6 208.42,-72.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"209.42,-73.6 209.42,-88 238.23,-88 238.23,-73.6 209.42,-73.6\"/><text x=\"209.42\" y=\"-78.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">tool</text></g><g class=\"edge\"><title>tool&#45;call.running.dispatching&#45;&gt;tool&#45;call.running.tool</title><path fill=\"none\" stroke=\"#59636e\" d=\"M243.67,-123.74C239.43,-114.78 234.61,-104.6 230.79,-96.51\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"233.08,-95.63 227.87,-90.35 228.65,-97.72 233.08,-95.63\"/></g><g class=\"node\"><title>tool&#45;call.running.child</title><polygon fill=\"white\" stroke=\"none\" points=\"263.82,-72.6 263.82,-89 301.83,-89 301.83,-72.6 263.82,-72.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"263.82,-72.6 263.82,-89 301.83,-89 301.83,-72.6 263.82,-72.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"264.82,-73.6 264.82,-88 300.83,-88 300.83,-73.6 264.82,-73.6\"/><text x=\"264.82\" y=\"-78.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">child</text></g><g class=\"edge\"><title>tool&#45;call.running.dispatching&#45;&gt;tool&#45;call.running.child</title><path fill=\"none\" stroke=\"#59636e\" d=\"M263.64,-123.74C267.74,-114.78 272.4,-104.6 276.1,-96.51\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"278.23,-97.74 278.91,-90.36 273.77,-95.7 278.23,-97.74\"/></g><g class=\"node\"><title>tool&#45;call.reviewing</title><polygon fill=\"white\" stroke=\"none\" points=\"654.01,0 654.01,-45.2 893.64,-45.2 893.64,0 654.01,0\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"654.01,0 654.01,-45.2 893.64,-45.2 893.64,0 654.01,0\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"655.01,-29.8 655.01,-44.2 892.64,-44.2 892.64,-29.8 655.01,-29.8\"/><text x=\"741.42\" y=\"-34.4\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">reviewing</text><g><a xlink:href=\"#tool-call.reviewing%3Ahooks.proceeded\"><polygon fill=\"white\" stroke=\"none\" points=\"655.01,-15.4 655.01,-29.8 791.83,-29.8 791.83,-15.4 655.01,-15.4\"/><text x=\"655.01\" y=\"-17.8\" font-size=\"12.00\" fill=\"#1f2328\"> hooks.proceeded </text></a></g><g><a xlink:href=\"#tool-call.reviewing%3Ahooks.proceeded\"><polygon fill=\"white\" stroke=\"none\" points=\"791.83,-15.4 791.83,-29.8 892.64,-29.8 892.64,-15.4 791.83,-15.4\"/><text x=\"791.83\" y=\"-17.8\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g><g><a xlink:href=\"#tool-call.reviewing%3Ahalt\"><polygon fill=\"white\" stroke=\"none\" points=\"655.01,-1 655.01,-15.4 791.83,-15.4 791.83,-1 655.01,-1\"/><text x=\"655.01\" y=\"-3.4\" font-size=\"12.00\" fill=\"#1f2328\"> halt </text></a></g><g><a xlink:href=\"#tool-call.reviewing%3Ahalt\"><polygon fill=\"white\" stroke=\"none\" points=\"791.83,-1 791.83,-15.4 892.64,-15.4 892.64,-1 791.83,-1\"/><text x=\"791.83\" y=\"-3.4\" font-size=\"12.00\" fill=\"#59636e\"> → closed </text></a></g></g><g class=\"edge\"><title>tool&#45;call.finished&#45;&gt;tool&#45;call.reviewing</title><path fill=\"none\" stroke=\"#59636e\" d=\"M773.83,-58.23C773.83,-56.61 773.83,-54.95 773.83,-53.29\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"776.28,-53.53 773.83,-46.53 771.38,-53.53 776.28,-53.53\"/></g></g></svg>",
   "approval": "<svg width=\"475\" height=\"277\" viewBox=\"0.00 0.00 475.00 277.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The approval chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 266.24)\"><title>approval</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-266.24 464.68,-266.24 464.68,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"316.06\" cy=\"-251.12\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>approval.required</title><polygon fill=\"white\" stroke=\"none\" points=\"178.24,-188.6 178.24,-233.8 453.88,-233.8 453.88,-188.6 178.24,-188.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"178.24,-188.6 178.24,-233.8 453.88,-233.8 453.88,-188.6 178.24,-188.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"179.24,-218.4 179.24,-232.8 452.88,-232.8 452.88,-218.4 179.24,-218.4\"/><text x=\"287.26\" y=\"-223\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">required</text><g><a xlink:href=\"#approval.required%3Aalways%5BsomeoneCanBeAsked%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"179.24,-204 179.24,-218.4 344.87,-218.4 344.87,-204 179.24,-204\"/><text x=\"179.24\" y=\"-206.4\" font-size=\"12.00\" fill=\"#1f2328\"> [someoneCanBeAsked] </text></a></g><g><a xlink:href=\"#approval.required%3Aalways%5BsomeoneCanBeAsked%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"344.87,-204 344.87,-218.4 452.88,-218.4 452.88,-204 344.87,-204\"/><text x=\"344.87\" y=\"-206.4\" font-size=\"12.00\" fill=\"#59636e\"> → asking </text></a></g><g><a xlink:href=\"#approval.required%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"179.24,-189.6 179.24,-204 344.87,-204 344.87,-189.6 179.24,-189.6\"/><text x=\"179.24\" y=\"-192\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#approval.required%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"344.87,-189.6 344.87,-204 452.88,-204 452.88,-189.6 344.87,-189.6\"/><text x=\"344.87\" y=\"-192\" font-size=\"12.00\" fill=\"#59636e\"> → refused </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;approval.required</title><path fill=\"none\" stroke=\"#59636e\" d=\"M316.06,-246.35C316.06,-245.07 316.06,-243.52 316.06,-241.81\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"318.51,-241.98 316.06,-234.98 313.61,-241.98 318.51,-241.98\"/></g><g class=\"node\"><title>approval.asking</title><polygon fill=\"white\" stroke=\"none\" points=\"41.83,-101.6 41.83,-175.6 382.29,-175.6 382.29,-101.6 41.83,-101.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"41.83,-101.6 41.83,-175.6 382.29,-175.6 382.29,-101.6 41.83,-101.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"42.83,-160.2 42.83,-174.6 381.29,-174.6 381.29,-160.2 42.83,-160.2\"/><text x=\"190.46\" y=\"-164.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">asking</text><g><a xlink:href=\"#approval.asking%3Aapproval.answered%5Ballowed%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"42.83,-145.8 42.83,-160.2 266.07,-160.2 266.07,-145.8 42.83,-145.8\"/><text x=\"42.83\" y=\"-148.2\" font-size=\"12.00\" fill=\"#1f2328\"> approval.answered [allowed] </text></a></g><g><a xlink:href=\"#approval.asking%3Aapproval.answered%5Ballowed%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"266.07,-145.8 266.07,-160.2 381.29,-160.2 381.29,-145.8 266.07,-145.8\"/><text x=\"266.07\" y=\"-148.2\" font-size=\"12.00\" fill=\"#59636e\"> → granted </text></a></g><g><a xlink:href=\"#approval.asking%3Aapproval.answered%5Bdeferred%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"42.83,-131.4 42.83,-145.8 266.07,-145.8 266.07,-131.4 42.83,-131.4\"/><text x=\"42.83\" y=\"-133.8\" font-size=\"12.00\" fill=\"#1f2328\">   [deferred] </text></a></g><g><a xlink:href=\"#approval.asking%3Aapproval.answered%5Bdeferred%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"266.07,-131.4 266.07,-145.8 381.29,-145.8 381.29,-131.4 266.07,-131.4\"/><text x=\"266.07\" y=\"-133.8\" font-size=\"12.00\" fill=\"#59636e\"> → deferred </text></a></g><g><a xlink:href=\"#approval.asking%3Aapproval.answered\"><polygon fill=\"white\" stroke=\"none\" points=\"42.83,-117 42.83,-131.4 266.07,-131.4 266.07,-117 42.83,-117\"/><text x=\"42.83\" y=\"-119.4\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#approval.asking%3Aapproval.answered\"><polygon fill=\"white\" stroke=\"none\" points=\"266.07,-117 266.07,-131.4 381.29,-131.4 381.29,-117 266.07,-117\"/><text x=\"266.07\" y=\"-119.4\" font-size=\"12.00\" fill=\"#59636e\"> → refused </text></a></g><g><a xlink:href=\"#approval.asking%3Aapproval.failed\"><polygon fill=\"white\" stroke=\"none\" points=\"42.83,-102.6 42.83,-117 266.07,-117 266.07,-102.6 42.83,-102.6\"/><text x=\"42.83\" y=\"-105\" font-size=\"12.00\" fill=\"#1f2328\"> approval.failed </text></a></g><g><a xlink:href=\"#approval.asking%3Aapproval.failed\"><polygon fill=\"white\" stroke=\"none\" points=\"266.07,-102.6 266.07,-117 381.29,-117 381.29,-102.6 266.07,-102.6\"/><text x=\"266.07\" y=\"-105\" font-size=\"12.00\" fill=\"#59636e\"> → refused </text></a></g></g><g class=\"edge\"><title>approval.required&#45;&gt;approval.asking</title><path fill=\"none\" stroke=\"#59636e\" d=\"M284.29,-188.63C280.22,-185.87 275.94,-182.97 271.6,-180.02\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"273.15,-178.11 265.98,-176.2 270.4,-182.16 273.15,-178.11\"/></g><g class=\"node\"><title>approval.refused</title><path fill=\"none\" stroke=\"#59636e\" d=\"M418.8,-26.4C418.8,-26.4 367.32,-26.4 367.32,-26.4 363.59,-26.4 359.86,-22.67 359.86,-18.93 359.86,-18.93 359.86,-11.47 359.86,-11.47 359.86,-7.73 363.59,-4 367.32,-4 367.32,-4 418.8,-4 418.8,-4 422.53,-4 426.27,-7.73 426.27,-11.47 426.27,-11.47 426.27,-18.93 426.27,-18.93 426.27,-22.67 422.53,-26.4 418.8,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M420.13,-30.4C420.13,-30.4 365.99,-30.4 365.99,-30.4 360.92,-30.4 355.86,-25.33 355.86,-20.27 355.86,-20.27 355.86,-10.13 355.86,-10.13 355.86,-5.07 360.92,0 365.99,0 365.99,0 420.13,0 420.13,0 425.2,0 430.27,-5.07 430.27,-10.13 430.27,-10.13 430.27,-20.27 430.27,-20.27 430.27,-25.33 425.2,-30.4 420.13,-30.4\"/><text text-anchor=\"middle\" x=\"393.06\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">refused</text></g><g class=\"edge\"><title>approval.required&#45;&gt;approval.refused</title><path fill=\"none\" stroke=\"#59636e\" d=\"M382.4,-188.77C387.29,-185.05 391.64,-180.7 395.06,-175.6 422.93,-134.03 410.43,-71.65 400.68,-38.6\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"403.03,-37.89 398.62,-31.93 398.35,-39.34 403.03,-37.89\"/></g><g class=\"node\"><title>approval.deferred</title><polygon fill=\"white\" stroke=\"none\" points=\"21.44,-43.4 21.44,-88.6 354.69,-88.6 354.69,-43.4 21.44,-43.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"21.44,-43.4 21.44,-88.6 354.69,-88.6 354.69,-43.4 21.44,-43.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"22.44,-73.2 22.44,-87.6 353.69,-87.6 353.69,-73.2 22.44,-73.2\"/><text x=\"159.26\" y=\"-77.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">deferred</text><g><a xlink:href=\"#approval.deferred%3Aapproval.answered%5Ballowed%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"22.44,-58.8 22.44,-73.2 245.67,-73.2 245.67,-58.8 22.44,-58.8\"/><text x=\"22.44\" y=\"-61.2\" font-size=\"12.00\" fill=\"#1f2328\"> approval.answered [allowed] </text></a></g><g><a xlink:href=\"#approval.deferred%3Aapproval.answered%5Ballowed%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"245.67,-58.8 245.67,-73.2 353.69,-73.2 353.69,-58.8 245.67,-58.8\"/><text x=\"245.67\" y=\"-61.2\" font-size=\"12.00\" fill=\"#59636e\"> → granted </text></a></g><g><a xlink:href=\"#approval.deferred%3Aapproval.answered\"><polygon fill=\"white\" stroke=\"none\" points=\"22.44,-44.4 22.44,-58.8 245.67,-58.8 245.67,-44.4 22.44,-44.4\"/><text x=\"22.44\" y=\"-46.8\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#approval.deferred%3Aapproval.answered\"><polygon fill=\"white\" stroke=\"none\" points=\"245.67,-44.4 245.67,-58.8 353.69,-58.8 353.69,-44.4 245.67,-44.4\"/><text x=\"245.67\" y=\"-46.8\" font-size=\"12.00\" fill=\"#59636e\"> → refused </text></a></g></g><g class=\"edge\"><title>approval.asking&#45;&gt;approval.deferred</title><path fill=\"none\" stroke=\"#59636e\" d=\"M199.92,-101.89C199.28,-100 198.64,-98.11 198,-96.24\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"200.36,-95.56 195.78,-89.72 195.72,-97.13 200.36,-95.56\"/></g><g class=\"node\"><title>approval.granted</title><path fill=\"none\" stroke=\"#59636e\" d=\"M111.8,-26.4C111.8,-26.4 60.32,-26.4 60.32,-26.4 56.59,-26.4 52.86,-22.67 52.86,-18.93 52.86,-18.93 52.86,-11.47 52.86,-11.47 52.86,-7.73 56.59,-4 60.32,-4 60.32,-4 111.8,-4 111.8,-4 115.53,-4 119.27,-7.73 119.27,-11.47 119.27,-11.47 119.27,-18.93 119.27,-18.93 119.27,-22.67 115.53,-26.4 111.8,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M113.13,-30.4C113.13,-30.4 58.99,-30.4 58.99,-30.4 53.92,-30.4 48.86,-25.33 48.86,-20.27 48.86,-20.27 48.86,-10.13 48.86,-10.13 48.86,-5.07 53.92,0 58.99,0 58.99,0 113.13,0 113.13,0 118.2,0 123.27,-5.07 123.27,-10.13 123.27,-10.13 123.27,-20.27 123.27,-20.27 123.27,-25.33 118.2,-30.4 113.13,-30.4\"/><text text-anchor=\"middle\" x=\"86.06\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">granted</text></g><g class=\"edge\"><title>approval.asking&#45;&gt;approval.granted</title><path fill=\"none\" stroke=\"#59636e\" d=\"M41.9,-107.95C26.73,-102.43 14.89,-96.01 9.06,-88.6 -3.37,-72.82 -2.54,-59.8 9.06,-43.4 16.52,-32.86 28.41,-26.38 40.64,-22.4\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"41.16,-24.8 47.23,-20.54 39.82,-20.08 41.16,-24.8\"/></g><g class=\"edge\"><title>approval.asking&#45;&gt;approval.refused</title><path fill=\"none\" stroke=\"#59636e\" d=\"M350.85,-101.62C356.63,-97.72 362.08,-93.39 367.06,-88.6 380.62,-75.55 387.13,-54.93 390.24,-39.03\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"392.64,-39.56 391.39,-32.25 387.81,-38.74 392.64,-39.56\"/></g><g class=\"edge\"><title>approval.deferred&#45;&gt;approval.granted</title><path fill=\"none\" stroke=\"#59636e\" d=\"M143.03,-43.45C136.72,-40.44 130.3,-37.36 124.14,-34.42\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"125.25,-32.23 117.88,-31.42 123.13,-36.65 125.25,-32.23\"/></g><g class=\"edge\"><title>approval.deferred&#45;&gt;approval.refused</title><path fill=\"none\" stroke=\"#59636e\" d=\"M278.57,-43.45C302.33,-37.8 326.96,-31.94 347.26,-27.1\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"347.67,-29.52 353.91,-25.52 346.54,-24.76 347.67,-29.52\"/></g></g></svg>",
   "hooks": "<svg width=\"453\" height=\"233\" viewBox=\"0.00 0.00 453.00 233.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The hooks chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 222.44)\"><title>hooks</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-222.44 442.22,-222.44 442.22,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"210.82\" cy=\"-207.32\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>hooks.calling</title><polygon fill=\"white\" stroke=\"none\" points=\"22.59,-101.6 22.59,-190 399.05,-190 399.05,-101.6 22.59,-101.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"22.59,-101.6 22.59,-190 399.05,-190 399.05,-101.6 22.59,-101.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"23.59,-174.6 23.59,-189 398.05,-189 398.05,-174.6 23.59,-174.6\"/><text x=\"185.62\" y=\"-179.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">calling</text><g><a xlink:href=\"#hooks.calling%3Ahook.answered%5BfailedAfterCall%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"23.59,-160.2 23.59,-174.6 275.63,-174.6 275.63,-160.2 23.59,-160.2\"/><text x=\"23.59\" y=\"-162.6\" font-size=\"12.00\" fill=\"#1f2328\"> hook.answered [failedAfterCall] </text></a></g><g><a xlink:href=\"#hooks.calling%3Ahook.answered%5BfailedAfterCall%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"275.63,-160.2 275.63,-174.6 398.05,-174.6 398.05,-160.2 275.63,-160.2\"/><text x=\"275.63\" y=\"-162.6\" font-size=\"12.00\" fill=\"#59636e\"> → advancing </text></a></g><g><a xlink:href=\"#hooks.calling%3Ahook.answered%5BafterCall%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"23.59,-145.8 23.59,-160.2 275.63,-160.2 275.63,-145.8 23.59,-145.8\"/><text x=\"23.59\" y=\"-148.2\" font-size=\"12.00\" fill=\"#1f2328\">   [afterCall] </text></a></g><g><a xlink:href=\"#hooks.calling%3Ahook.answered%5BafterCall%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"275.63,-145.8 275.63,-160.2 398.05,-160.2 398.05,-145.8 275.63,-145.8\"/><text x=\"275.63\" y=\"-148.2\" font-size=\"12.00\" fill=\"#59636e\"> → advancing </text></a></g><g><a xlink:href=\"#hooks.calling%3Ahook.answered%5Bproceeds%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"23.59,-131.4 23.59,-145.8 275.63,-145.8 275.63,-131.4 23.59,-131.4\"/><text x=\"23.59\" y=\"-133.8\" font-size=\"12.00\" fill=\"#1f2328\">   [proceeds] </text></a></g><g><a xlink:href=\"#hooks.calling%3Ahook.answered%5Bproceeds%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"275.63,-131.4 275.63,-145.8 398.05,-145.8 398.05,-131.4 275.63,-131.4\"/><text x=\"275.63\" y=\"-133.8\" font-size=\"12.00\" fill=\"#59636e\"> → advancing </text></a></g><g><a xlink:href=\"#hooks.calling%3Ahook.answered%5Bblocks%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"23.59,-117 23.59,-131.4 275.63,-131.4 275.63,-117 23.59,-117\"/><text x=\"23.59\" y=\"-119.4\" font-size=\"12.00\" fill=\"#1f2328\">   [blocks] </text></a></g><g><a xlink:href=\"#hooks.calling%3Ahook.answered%5Bblocks%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"275.63,-117 275.63,-131.4 398.05,-131.4 398.05,-117 275.63,-117\"/><text x=\"275.63\" y=\"-119.4\" font-size=\"12.00\" fill=\"#59636e\"> → blocked </text></a></g><g><a xlink:href=\"#hooks.calling%3Ahook.answered\"><polygon fill=\"white\" stroke=\"none\" points=\"23.59,-102.6 23.59,-117 275.63,-117 275.63,-102.6 23.59,-102.6\"/><text x=\"23.59\" y=\"-105\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#hooks.calling%3Ahook.answered\"><polygon fill=\"white\" stroke=\"none\" points=\"275.63,-102.6 275.63,-117 398.05,-117 398.05,-102.6 275.63,-102.6\"/><text x=\"275.63\" y=\"-105\" font-size=\"12.00\" fill=\"#59636e\"> → failed </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;hooks.calling</title><path fill=\"none\" stroke=\"#59636e\" d=\"M210.82,-202.77C210.82,-201.58 210.82,-200.11 210.82,-198.44\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"213.27,-198.49 210.82,-191.49 208.37,-198.49 213.27,-198.49\"/></g><g class=\"node\"><title>hooks.advancing</title><polygon fill=\"white\" stroke=\"none\" points=\"0,-43.4 0,-88.6 239.64,-88.6 239.64,-43.4 0,-43.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,-43.4 0,-88.6 239.64,-88.6 239.64,-43.4 0,-43.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-73.2 1,-87.6 238.64,-87.6 238.64,-73.2 1,-73.2\"/><text x=\"87.41\" y=\"-77.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">advancing</text><g><a xlink:href=\"#hooks.advancing%3Aalways%5BallHaveRun%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-58.8 1,-73.2 116.22,-73.2 116.22,-58.8 1,-58.8\"/><text x=\"1\" y=\"-61.2\" font-size=\"12.00\" fill=\"#1f2328\"> [allHaveRun] </text></a></g><g><a xlink:href=\"#hooks.advancing%3Aalways%5BallHaveRun%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"116.22,-58.8 116.22,-73.2 238.64,-73.2 238.64,-58.8 116.22,-58.8\"/><text x=\"116.22\" y=\"-61.2\" font-size=\"12.00\" fill=\"#59636e\"> → proceeded </text></a></g><g><a xlink:href=\"#hooks.advancing%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-44.4 1,-58.8 116.22,-58.8 116.22,-44.4 1,-44.4\"/><text x=\"1\" y=\"-46.8\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#hooks.advancing%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"116.22,-44.4 116.22,-58.8 238.64,-58.8 238.64,-44.4 116.22,-44.4\"/><text x=\"116.22\" y=\"-46.8\" font-size=\"12.00\" fill=\"#59636e\"> → calling </text></a></g></g><g class=\"edge\"><title>hooks.calling&#45;&gt;hooks.advancing</title><path fill=\"none\" stroke=\"#59636e\" d=\"M151.2,-101.8C148.21,-99.19 145.3,-96.61 142.53,-94.1\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"144.28,-92.37 137.48,-89.42 140.95,-95.97 144.28,-92.37\"/></g><g class=\"node\"><title>hooks.blocked</title><path fill=\"none\" stroke=\"#59636e\" d=\"M327.56,-77.2C327.56,-77.2 276.08,-77.2 276.08,-77.2 272.35,-77.2 268.62,-73.47 268.62,-69.73 268.62,-69.73 268.62,-62.27 268.62,-62.27 268.62,-58.53 272.35,-54.8 276.08,-54.8 276.08,-54.8 327.56,-54.8 327.56,-54.8 331.29,-54.8 335.02,-58.53 335.02,-62.27 335.02,-62.27 335.02,-69.73 335.02,-69.73 335.02,-73.47 331.29,-77.2 327.56,-77.2\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M328.89,-81.2C328.89,-81.2 274.75,-81.2 274.75,-81.2 269.68,-81.2 264.62,-76.13 264.62,-71.07 264.62,-71.07 264.62,-60.93 264.62,-60.93 264.62,-55.87 269.68,-50.8 274.75,-50.8 274.75,-50.8 328.89,-50.8 328.89,-50.8 333.96,-50.8 339.02,-55.87 339.02,-60.93 339.02,-60.93 339.02,-71.07 339.02,-71.07 339.02,-76.13 333.96,-81.2 328.89,-81.2\"/><text text-anchor=\"middle\" x=\"301.82\" y=\"-62.4\" font-size=\"12.00\" fill=\"#1f2328\">blocked</text></g><g class=\"edge\"><title>hooks.calling&#45;&gt;hooks.blocked</title><path fill=\"none\" stroke=\"#59636e\" d=\"M261.11,-101.8C267.12,-96.66 273.02,-91.62 278.38,-87.04\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"279.97,-88.9 283.7,-82.49 276.79,-85.18 279.97,-88.9\"/></g><g class=\"node\"><title>hooks.failed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M419.96,-77.2C419.96,-77.2 375.68,-77.2 375.68,-77.2 371.95,-77.2 368.22,-73.47 368.22,-69.73 368.22,-69.73 368.22,-62.27 368.22,-62.27 368.22,-58.53 371.95,-54.8 375.68,-54.8 375.68,-54.8 419.96,-54.8 419.96,-54.8 423.69,-54.8 427.42,-58.53 427.42,-62.27 427.42,-62.27 427.42,-69.73 427.42,-69.73 427.42,-73.47 423.69,-77.2 419.96,-77.2\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M421.29,-81.2C421.29,-81.2 374.35,-81.2 374.35,-81.2 369.28,-81.2 364.22,-76.13 364.22,-71.07 364.22,-71.07 364.22,-60.93 364.22,-60.93 364.22,-55.87 369.28,-50.8 374.35,-50.8 374.35,-50.8 421.29,-50.8 421.29,-50.8 426.36,-50.8 431.42,-55.87 431.42,-60.93 431.42,-60.93 431.42,-71.07 431.42,-71.07 431.42,-76.13 426.36,-81.2 421.29,-81.2\"/><text text-anchor=\"middle\" x=\"397.82\" y=\"-62.4\" font-size=\"12.00\" fill=\"#1f2328\">failed</text></g><g class=\"edge\"><title>hooks.calling&#45;&gt;hooks.failed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M320.77,-101.72C331.3,-97.37 341.79,-92.95 351.82,-88.6 354.49,-87.44 357.23,-86.23 359.98,-84.99\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"360.53,-87.43 365.88,-82.29 358.49,-82.97 360.53,-87.43\"/></g><g class=\"edge\"><title>hooks.advancing&#45;&gt;hooks.calling</title><path fill=\"none\" stroke=\"#59636e\" d=\"M153.31,-88.39C156.6,-90.96 159.97,-93.66 163.35,-96.42\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"161.74,-98.26 168.69,-100.84 164.86,-94.49 161.74,-98.26\"/></g><g class=\"node\"><title>hooks.proceeded</title><path fill=\"none\" stroke=\"#59636e\" d=\"M152.76,-26.4C152.76,-26.4 86.88,-26.4 86.88,-26.4 83.15,-26.4 79.41,-22.67 79.41,-18.93 79.41,-18.93 79.41,-11.47 79.41,-11.47 79.41,-7.73 83.15,-4 86.88,-4 86.88,-4 152.76,-4 152.76,-4 156.49,-4 160.22,-7.73 160.22,-11.47 160.22,-11.47 160.22,-18.93 160.22,-18.93 160.22,-22.67 156.49,-26.4 152.76,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M154.09,-30.4C154.09,-30.4 85.55,-30.4 85.55,-30.4 80.48,-30.4 75.41,-25.33 75.41,-20.27 75.41,-20.27 75.41,-10.13 75.41,-10.13 75.41,-5.07 80.48,0 85.55,0 85.55,0 154.09,0 154.09,0 159.16,0 164.22,-5.07 164.22,-10.13 164.22,-10.13 164.22,-20.27 164.22,-20.27 164.22,-25.33 159.16,-30.4 154.09,-30.4\"/><text text-anchor=\"middle\" x=\"119.82\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">proceeded</text></g><g class=\"edge\"><title>hooks.advancing&#45;&gt;hooks.proceeded</title><path fill=\"none\" stroke=\"#59636e\" d=\"M119.82,-43.45C119.82,-41.98 119.82,-40.49 119.82,-39.01\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"122.27,-39.28 119.82,-32.28 117.37,-39.28 122.27,-39.28\"/></g></g></svg>",
   "delegation": "<svg width=\"429\" height=\"292\" viewBox=\"0.00 0.00 429.00 292.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The delegation chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 281.24)\"><title>delegation</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-281.24 418.65,-281.24 418.65,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"191.83\" cy=\"-266.12\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>delegation.asking</title><polygon fill=\"white\" stroke=\"none\" points=\"72.01,-218 72.01,-248.8 311.65,-248.8 311.65,-218 72.01,-218\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"72.01,-218 72.01,-248.8 311.65,-248.8 311.65,-218 72.01,-218\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"73.01,-233.4 73.01,-247.8 310.65,-247.8 310.65,-233.4 73.01,-233.4\"/><text x=\"170.23\" y=\"-238\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">asking</text><g><a xlink:href=\"#delegation.asking%3Abudget.left\"><polygon fill=\"white\" stroke=\"none\" points=\"73.01,-219 73.01,-233.4 181.03,-233.4 181.03,-219 73.01,-219\"/><text x=\"73.01\" y=\"-221.4\" font-size=\"12.00\" fill=\"#1f2328\"> budget.left </text></a></g><g><a xlink:href=\"#delegation.asking%3Abudget.left\"><polygon fill=\"white\" stroke=\"none\" points=\"181.03,-219 181.03,-233.4 310.65,-233.4 310.65,-219 181.03,-219\"/><text x=\"181.03\" y=\"-221.4\" font-size=\"12.00\" fill=\"#59636e\"> → inspecting </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;delegation.asking</title><path fill=\"none\" stroke=\"#59636e\" d=\"M191.83,-261.35C191.83,-260.15 191.83,-258.72 191.83,-257.16\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"194.28,-257.17 191.83,-250.17 189.38,-257.17 194.28,-257.17\"/></g><g class=\"node\"><title>delegation.inspecting</title><polygon fill=\"white\" stroke=\"none\" points=\"0,-159.8 0,-205 383.66,-205 383.66,-159.8 0,-159.8\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,-159.8 0,-205 383.66,-205 383.66,-159.8 0,-159.8\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-189.6 1,-204 382.66,-204 382.66,-189.6 1,-189.6\"/><text x=\"155.83\" y=\"-194.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">inspecting</text><g><a xlink:href=\"#delegation.inspecting%3Acall.inspected%5BchildIsHarmless%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-175.2 1,-189.6 260.24,-189.6 260.24,-175.2 1,-175.2\"/><text x=\"1\" y=\"-177.6\" font-size=\"12.00\" fill=\"#1f2328\"> call.inspected [childIsHarmless] </text></a></g><g><a xlink:href=\"#delegation.inspecting%3Acall.inspected%5BchildIsHarmless%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"260.24,-175.2 260.24,-189.6 382.66,-189.6 382.66,-175.2 260.24,-175.2\"/><text x=\"260.24\" y=\"-177.6\" font-size=\"12.00\" fill=\"#59636e\"> → gathering </text></a></g><g><a xlink:href=\"#delegation.inspecting%3Acall.inspected\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-160.8 1,-175.2 260.24,-175.2 260.24,-160.8 1,-160.8\"/><text x=\"1\" y=\"-163.2\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#delegation.inspecting%3Acall.inspected\"><polygon fill=\"white\" stroke=\"none\" points=\"260.24,-160.8 260.24,-175.2 382.66,-175.2 382.66,-160.8 260.24,-160.8\"/><text x=\"260.24\" y=\"-163.2\" font-size=\"12.00\" fill=\"#59636e\"> → dividing </text></a></g></g><g class=\"edge\"><title>delegation.asking&#45;&gt;delegation.inspecting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M191.83,-218.23C191.83,-216.66 191.83,-215.02 191.83,-213.35\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"194.28,-213.35 191.83,-206.35 189.38,-213.35 194.28,-213.35\"/></g><g class=\"node\"><title>delegation.gathering</title><polygon fill=\"white\" stroke=\"none\" points=\"50.41,-101.6 50.41,-146.8 333.25,-146.8 333.25,-101.6 50.41,-101.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"50.41,-101.6 50.41,-146.8 333.25,-146.8 333.25,-101.6 50.41,-101.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"51.41,-131.4 51.41,-145.8 332.25,-145.8 332.25,-131.4 51.41,-131.4\"/><text x=\"159.43\" y=\"-136\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">gathering</text><g><a xlink:href=\"#delegation.gathering%3Aalways%5BgroupIsComplete%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"51.41,-117 51.41,-131.4 202.63,-131.4 202.63,-117 51.41,-117\"/><text x=\"51.41\" y=\"-119.4\" font-size=\"12.00\" fill=\"#1f2328\"> [groupIsComplete] </text></a></g><g><a xlink:href=\"#delegation.gathering%3Aalways%5BgroupIsComplete%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"202.63,-117 202.63,-131.4 332.25,-131.4 332.25,-117 202.63,-117\"/><text x=\"202.63\" y=\"-119.4\" font-size=\"12.00\" fill=\"#59636e\"> → dividing </text></a></g><g><a xlink:href=\"#delegation.gathering%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"51.41,-102.6 51.41,-117 202.63,-117 202.63,-102.6 51.41,-102.6\"/><text x=\"51.41\" y=\"-105\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#delegation.gathering%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"202.63,-102.6 202.63,-117 332.25,-117 332.25,-102.6 202.63,-102.6\"/><text x=\"202.63\" y=\"-105\" font-size=\"12.00\" fill=\"#59636e\"> → inspecting </text></a></g></g><g class=\"edge\"><title>delegation.inspecting&#45;&gt;delegation.gathering</title><path fill=\"none\" stroke=\"#59636e\" d=\"M182.68,-159.83C182.57,-158.21 182.5,-156.55 182.47,-154.89\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"184.91,-155.19 182.65,-148.13 180.01,-155.06 184.91,-155.19\"/></g><g class=\"node\"><title>delegation.dividing</title><polygon fill=\"white\" stroke=\"none\" points=\"153.81,-43.4 153.81,-88.6 407.85,-88.6 407.85,-43.4 153.81,-43.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"153.81,-43.4 153.81,-88.6 407.85,-88.6 407.85,-43.4 153.81,-43.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"154.81,-73.2 154.81,-87.6 406.85,-87.6 406.85,-73.2 154.81,-73.2\"/><text x=\"252.03\" y=\"-77.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">dividing</text><g><a xlink:href=\"#delegation.dividing%3Aalways%5BenoughToShare%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"154.81,-58.8 154.81,-73.2 291.63,-73.2 291.63,-58.8 154.81,-58.8\"/><text x=\"154.81\" y=\"-61.2\" font-size=\"12.00\" fill=\"#1f2328\"> [enoughToShare] </text></a></g><g><a xlink:href=\"#delegation.dividing%3Aalways%5BenoughToShare%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"291.63,-58.8 291.63,-73.2 406.85,-73.2 406.85,-58.8 291.63,-58.8\"/><text x=\"291.63\" y=\"-61.2\" font-size=\"12.00\" fill=\"#59636e\"> → together </text></a></g><g><a xlink:href=\"#delegation.dividing%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"154.81,-44.4 154.81,-58.8 291.63,-58.8 291.63,-44.4 154.81,-44.4\"/><text x=\"154.81\" y=\"-46.8\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#delegation.dividing%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"291.63,-44.4 291.63,-58.8 406.85,-58.8 406.85,-44.4 291.63,-44.4\"/><text x=\"291.63\" y=\"-46.8\" font-size=\"12.00\" fill=\"#59636e\"> → alone </text></a></g></g><g class=\"edge\"><title>delegation.inspecting&#45;&gt;delegation.dividing</title><path fill=\"none\" stroke=\"#59636e\" d=\"M324.44,-159.8C334.23,-156.08 341.85,-151.77 345.83,-146.8 358.38,-131.12 356.17,-118.82 345.83,-101.6 344.22,-98.92 342.33,-96.44 340.22,-94.14\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"342.06,-92.51 335.28,-89.51 338.71,-96.08 342.06,-92.51\"/></g><g class=\"edge\"><title>delegation.gathering&#45;&gt;delegation.inspecting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M200.97,-146.62C201.08,-148.24 201.16,-149.9 201.19,-151.56\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"198.75,-151.26 201.02,-158.32 203.65,-151.38 198.75,-151.26\"/></g><g class=\"edge\"><title>delegation.gathering&#45;&gt;delegation.dividing</title><path fill=\"none\" stroke=\"#59636e\" d=\"M225.99,-101.63C230.49,-98.79 235.14,-95.85 239.75,-92.94\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"241.02,-95.03 245.63,-89.23 238.41,-90.89 241.02,-95.03\"/></g><g class=\"node\"><title>delegation.together</title><path fill=\"none\" stroke=\"#59636e\" d=\"M262.17,-26.4C262.17,-26.4 203.49,-26.4 203.49,-26.4 199.76,-26.4 196.03,-22.67 196.03,-18.93 196.03,-18.93 196.03,-11.47 196.03,-11.47 196.03,-7.73 199.76,-4 203.49,-4 203.49,-4 262.17,-4 262.17,-4 265.9,-4 269.64,-7.73 269.64,-11.47 269.64,-11.47 269.64,-18.93 269.64,-18.93 269.64,-22.67 265.9,-26.4 262.17,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M263.5,-30.4C263.5,-30.4 202.16,-30.4 202.16,-30.4 197.09,-30.4 192.03,-25.33 192.03,-20.27 192.03,-20.27 192.03,-10.13 192.03,-10.13 192.03,-5.07 197.09,0 202.16,0 202.16,0 263.5,0 263.5,0 268.57,0 273.64,-5.07 273.64,-10.13 273.64,-10.13 273.64,-20.27 273.64,-20.27 273.64,-25.33 268.57,-30.4 263.5,-30.4\"/><text text-anchor=\"middle\" x=\"232.83\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">together</text></g><g class=\"edge\"><title>delegation.dividing&#45;&gt;delegation.together</title><path fill=\"none\" stroke=\"#59636e\" d=\"M259.64,-43.45C257.4,-41.17 255.12,-38.86 252.89,-36.6\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"254.88,-35.12 248.22,-31.85 251.38,-38.55 254.88,-35.12\"/></g><g class=\"node\"><title>delegation.alone</title><path fill=\"none\" stroke=\"#59636e\" d=\"M349.36,-26.4C349.36,-26.4 310.3,-26.4 310.3,-26.4 306.56,-26.4 302.83,-22.67 302.83,-18.93 302.83,-18.93 302.83,-11.47 302.83,-11.47 302.83,-7.73 306.56,-4 310.3,-4 310.3,-4 349.36,-4 349.36,-4 353.1,-4 356.83,-7.73 356.83,-11.47 356.83,-11.47 356.83,-18.93 356.83,-18.93 356.83,-22.67 353.1,-26.4 349.36,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M350.7,-30.4C350.7,-30.4 308.96,-30.4 308.96,-30.4 303.9,-30.4 298.83,-25.33 298.83,-20.27 298.83,-20.27 298.83,-10.13 298.83,-10.13 298.83,-5.07 303.9,0 308.96,0 308.96,0 350.7,0 350.7,0 355.76,0 360.83,-5.07 360.83,-10.13 360.83,-10.13 360.83,-20.27 360.83,-20.27 360.83,-25.33 355.76,-30.4 350.7,-30.4\"/><text text-anchor=\"middle\" x=\"329.83\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">alone</text></g><g class=\"edge\"><title>delegation.dividing&#45;&gt;delegation.alone</title><path fill=\"none\" stroke=\"#59636e\" d=\"M302.47,-43.45C304.75,-41.17 307.08,-38.86 309.35,-36.6\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"310.9,-38.51 314.13,-31.84 307.44,-35.04 310.9,-38.51\"/></g></g></svg>",
   "child": "<svg width=\"353\" height=\"204\" viewBox=\"0.00 0.00 353.00 204.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The child chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 193.64)\"><title>child</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-193.64 342.22,-193.64 342.22,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"201.62\" cy=\"-178.52\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>child.funding</title><polygon fill=\"white\" stroke=\"none\" points=\"81.8,-116 81.8,-161.2 321.44,-161.2 321.44,-116 81.8,-116\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"81.8,-116 81.8,-161.2 321.44,-161.2 321.44,-116 81.8,-116\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"82.8,-145.8 82.8,-160.2 320.44,-160.2 320.44,-145.8 82.8,-145.8\"/><text x=\"176.41\" y=\"-150.4\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">funding</text><g><a xlink:href=\"#child.funding%3Aalways%5BnothingLeft%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"82.8,-131.4 82.8,-145.8 205.22,-145.8 205.22,-131.4 82.8,-131.4\"/><text x=\"82.8\" y=\"-133.8\" font-size=\"12.00\" fill=\"#1f2328\"> [nothingLeft] </text></a></g><g><a xlink:href=\"#child.funding%3Aalways%5BnothingLeft%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"205.22,-131.4 205.22,-145.8 320.44,-145.8 320.44,-131.4 205.22,-131.4\"/><text x=\"205.22\" y=\"-133.8\" font-size=\"12.00\" fill=\"#59636e\"> → unfunded </text></a></g><g><a xlink:href=\"#child.funding%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"82.8,-117 82.8,-131.4 205.22,-131.4 205.22,-117 82.8,-117\"/><text x=\"82.8\" y=\"-119.4\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#child.funding%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"205.22,-117 205.22,-131.4 320.44,-131.4 320.44,-117 205.22,-117\"/><text x=\"205.22\" y=\"-119.4\" font-size=\"12.00\" fill=\"#59636e\"> → running </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;child.funding</title><path fill=\"none\" stroke=\"#59636e\" d=\"M201.62,-173.75C201.62,-172.47 201.62,-170.92 201.62,-169.21\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"204.07,-169.38 201.62,-162.38 199.17,-169.38 204.07,-169.38\"/></g><g class=\"node\"><title>child.running</title><polygon fill=\"white\" stroke=\"none\" points=\"0,-43.4 0,-103 225.24,-103 225.24,-43.4 0,-43.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,-43.4 0,-103 225.24,-103 225.24,-43.4 0,-43.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-87.6 1,-102 224.24,-102 224.24,-87.6 1,-87.6\"/><text x=\"87.41\" y=\"-92.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">running</text><g><a xlink:href=\"#child.running%3Achild.asked\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-73.2 1,-87.6 130.62,-87.6 130.62,-73.2 1,-73.2\"/><text x=\"1\" y=\"-75.6\" font-size=\"12.00\" fill=\"#1f2328\"> child.asked </text></a></g><g><a xlink:href=\"#child.running%3Achild.asked\"><polygon fill=\"white\" stroke=\"none\" points=\"130.62,-73.2 130.62,-87.6 224.24,-87.6 224.24,-73.2 130.62,-73.2\"/><text x=\"130.62\" y=\"-75.6\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#child.running%3Achild.spent\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-58.8 1,-73.2 130.62,-73.2 130.62,-58.8 1,-58.8\"/><text x=\"1\" y=\"-61.2\" font-size=\"12.00\" fill=\"#1f2328\"> child.spent </text></a></g><g><a xlink:href=\"#child.running%3Achild.spent\"><polygon fill=\"white\" stroke=\"none\" points=\"130.62,-58.8 130.62,-73.2 224.24,-73.2 224.24,-58.8 130.62,-58.8\"/><text x=\"130.62\" y=\"-61.2\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#child.running%3Achild.finished\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-44.4 1,-58.8 130.62,-58.8 130.62,-44.4 1,-44.4\"/><text x=\"1\" y=\"-46.8\" font-size=\"12.00\" fill=\"#1f2328\"> child.finished </text></a></g><g><a xlink:href=\"#child.running%3Achild.finished\"><polygon fill=\"white\" stroke=\"none\" points=\"130.62,-44.4 130.62,-58.8 224.24,-58.8 224.24,-44.4 130.62,-44.4\"/><text x=\"130.62\" y=\"-46.8\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g></g><g class=\"edge\"><title>child.funding&#45;&gt;child.running</title><path fill=\"none\" stroke=\"#59636e\" d=\"M171.49,-116.14C167.67,-113.42 163.71,-110.59 159.71,-107.74\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"161.33,-105.89 154.21,-103.83 158.49,-109.88 161.33,-105.89\"/></g><g class=\"node\"><title>child.unfunded</title><path fill=\"none\" stroke=\"#59636e\" d=\"M319.96,-84.4C319.96,-84.4 261.28,-84.4 261.28,-84.4 257.55,-84.4 253.81,-80.67 253.81,-76.93 253.81,-76.93 253.81,-69.47 253.81,-69.47 253.81,-65.73 257.55,-62 261.28,-62 261.28,-62 319.96,-62 319.96,-62 323.69,-62 327.42,-65.73 327.42,-69.47 327.42,-69.47 327.42,-76.93 327.42,-76.93 327.42,-80.67 323.69,-84.4 319.96,-84.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M321.29,-88.4C321.29,-88.4 259.95,-88.4 259.95,-88.4 254.88,-88.4 249.81,-83.33 249.81,-78.27 249.81,-78.27 249.81,-68.13 249.81,-68.13 249.81,-63.07 254.88,-58 259.95,-58 259.95,-58 321.29,-58 321.29,-58 326.36,-58 331.42,-63.07 331.42,-68.13 331.42,-68.13 331.42,-78.27 331.42,-78.27 331.42,-83.33 326.36,-88.4 321.29,-88.4\"/><text text-anchor=\"middle\" x=\"290.62\" y=\"-69.6\" font-size=\"12.00\" fill=\"#1f2328\">unfunded</text></g><g class=\"edge\"><title>child.funding&#45;&gt;child.unfunded</title><path fill=\"none\" stroke=\"#59636e\" d=\"M231.75,-116.14C241.99,-108.84 253.37,-100.73 263.38,-93.6\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"264.54,-95.78 268.82,-89.73 261.7,-91.79 264.54,-95.78\"/></g><g class=\"node\"><title>child.ended</title><path fill=\"none\" stroke=\"#59636e\" d=\"M132.15,-26.4C132.15,-26.4 93.08,-26.4 93.08,-26.4 89.35,-26.4 85.62,-22.67 85.62,-18.93 85.62,-18.93 85.62,-11.47 85.62,-11.47 85.62,-7.73 89.35,-4 93.08,-4 93.08,-4 132.15,-4 132.15,-4 135.88,-4 139.62,-7.73 139.62,-11.47 139.62,-11.47 139.62,-18.93 139.62,-18.93 139.62,-22.67 135.88,-26.4 132.15,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M133.48,-30.4C133.48,-30.4 91.75,-30.4 91.75,-30.4 86.68,-30.4 81.62,-25.33 81.62,-20.27 81.62,-20.27 81.62,-10.13 81.62,-10.13 81.62,-5.07 86.68,0 91.75,0 91.75,0 133.48,0 133.48,0 138.55,0 143.62,-5.07 143.62,-10.13 143.62,-10.13 143.62,-20.27 143.62,-20.27 143.62,-25.33 138.55,-30.4 133.48,-30.4\"/><text text-anchor=\"middle\" x=\"112.62\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">ended</text></g><g class=\"edge\"><title>child.running&#45;&gt;child.ended</title><path fill=\"none\" stroke=\"#59636e\" d=\"M112.62,-43.54C112.62,-42.03 112.62,-40.51 112.62,-39.02\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"115.07,-39.32 112.62,-32.32 110.17,-39.32 115.07,-39.32\"/></g></g></svg>",
   "pack": "<svg width=\"652\" height=\"639\" viewBox=\"0.00 0.00 652.00 639.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The pack chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 628.64)\"><title>pack</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-628.64 641.25,-628.64 641.25,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"386.82\" cy=\"-613.52\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>pack.requested</title><polygon fill=\"white\" stroke=\"none\" points=\"238.2,-479 238.2,-596.2 535.45,-596.2 535.45,-479 238.2,-479\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"238.2,-479 238.2,-596.2 535.45,-596.2 535.45,-479 238.2,-479\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"239.2,-580.8 239.2,-595.2 534.45,-595.2 534.45,-580.8 239.2,-580.8\"/><text x=\"354.42\" y=\"-585.4\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">requested</text><g><a xlink:href=\"#pack.requested%3Aalways%5BaskingAfterAbsent%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"239.2,-566.4 239.2,-580.8 404.83,-580.8 404.83,-566.4 239.2,-566.4\"/><text x=\"239.2\" y=\"-568.8\" font-size=\"12.00\" fill=\"#1f2328\"> [askingAfterAbsent] </text></a></g><g><a xlink:href=\"#pack.requested%3Aalways%5BaskingAfterAbsent%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"404.83,-566.4 404.83,-580.8 534.45,-580.8 534.45,-566.4 404.83,-566.4\"/><text x=\"404.83\" y=\"-568.8\" font-size=\"12.00\" fill=\"#59636e\"> → refused </text></a></g><g><a xlink:href=\"#pack.requested%3Aalways%5BonlyAsking%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"239.2,-552 239.2,-566.4 404.83,-566.4 404.83,-552 239.2,-552\"/><text x=\"239.2\" y=\"-554.4\" font-size=\"12.00\" fill=\"#1f2328\"> [onlyAsking] </text></a></g><g><a xlink:href=\"#pack.requested%3Aalways%5BonlyAsking%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"404.83,-552 404.83,-566.4 534.45,-566.4 534.45,-552 404.83,-552\"/><text x=\"404.83\" y=\"-554.4\" font-size=\"12.00\" fill=\"#59636e\"> → installed </text></a></g><g><a xlink:href=\"#pack.requested%3Aalways%5Boffered%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"239.2,-537.6 239.2,-552 404.83,-552 404.83,-537.6 239.2,-537.6\"/><text x=\"239.2\" y=\"-540\" font-size=\"12.00\" fill=\"#1f2328\"> [offered] </text></a></g><g><a xlink:href=\"#pack.requested%3Aalways%5Boffered%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"404.83,-537.6 404.83,-552 534.45,-552 534.45,-537.6 404.83,-537.6\"/><text x=\"404.83\" y=\"-540\" font-size=\"12.00\" fill=\"#59636e\"> → discovered </text></a></g><g><a xlink:href=\"#pack.requested%3Aalways%5Babsent%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"239.2,-523.2 239.2,-537.6 404.83,-537.6 404.83,-523.2 239.2,-523.2\"/><text x=\"239.2\" y=\"-525.6\" font-size=\"12.00\" fill=\"#1f2328\"> [absent] </text></a></g><g><a xlink:href=\"#pack.requested%3Aalways%5Babsent%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"404.83,-523.2 404.83,-537.6 534.45,-537.6 534.45,-523.2 404.83,-523.2\"/><text x=\"404.83\" y=\"-525.6\" font-size=\"12.00\" fill=\"#59636e\"> → refused </text></a></g><g><a xlink:href=\"#pack.requested%3Aalways%5Bunauthorised%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"239.2,-508.8 239.2,-523.2 404.83,-523.2 404.83,-508.8 239.2,-508.8\"/><text x=\"239.2\" y=\"-511.2\" font-size=\"12.00\" fill=\"#1f2328\"> [unauthorised] </text></a></g><g><a xlink:href=\"#pack.requested%3Aalways%5Bunauthorised%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"404.83,-508.8 404.83,-523.2 534.45,-523.2 534.45,-508.8 404.83,-508.8\"/><text x=\"404.83\" y=\"-511.2\" font-size=\"12.00\" fill=\"#59636e\"> → refused </text></a></g><g><a xlink:href=\"#pack.requested%3Aalways%5Bunacceptable%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"239.2,-494.4 239.2,-508.8 404.83,-508.8 404.83,-494.4 239.2,-494.4\"/><text x=\"239.2\" y=\"-496.8\" font-size=\"12.00\" fill=\"#1f2328\"> [unacceptable] </text></a></g><g><a xlink:href=\"#pack.requested%3Aalways%5Bunacceptable%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"404.83,-494.4 404.83,-508.8 534.45,-508.8 534.45,-494.4 404.83,-494.4\"/><text x=\"404.83\" y=\"-496.8\" font-size=\"12.00\" fill=\"#59636e\"> → refused </text></a></g><g><a xlink:href=\"#pack.requested%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"239.2,-480 239.2,-494.4 404.83,-494.4 404.83,-480 239.2,-480\"/><text x=\"239.2\" y=\"-482.4\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#pack.requested%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"404.83,-480 404.83,-494.4 534.45,-494.4 534.45,-480 404.83,-480\"/><text x=\"404.83\" y=\"-482.4\" font-size=\"12.00\" fill=\"#59636e\"> → saving </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;pack.requested</title><path fill=\"none\" stroke=\"#59636e\" d=\"M386.82,-608.95C386.82,-607.67 386.82,-606.07 386.82,-604.23\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"389.27,-604.55 386.82,-597.55 384.37,-604.55 389.27,-604.55\"/></g><g class=\"node\"><title>pack.discovered</title><polygon fill=\"white\" stroke=\"none\" points=\"84,-406.4 84,-466 323.64,-466 323.64,-406.4 84,-406.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"84,-406.4 84,-466 323.64,-466 323.64,-406.4 84,-406.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"85,-450.6 85,-465 322.64,-465 322.64,-450.6 85,-450.6\"/><text x=\"167.82\" y=\"-455.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">discovered</text><g><a xlink:href=\"#pack.discovered%3Aalways%5Bunacceptable%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"85,-436.2 85,-450.6 214.62,-450.6 214.62,-436.2 85,-436.2\"/><text x=\"85\" y=\"-438.6\" font-size=\"12.00\" fill=\"#1f2328\"> [unacceptable] </text></a></g><g><a xlink:href=\"#pack.discovered%3Aalways%5Bunacceptable%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"214.62,-436.2 214.62,-450.6 322.64,-450.6 322.64,-436.2 214.62,-436.2\"/><text x=\"214.62\" y=\"-438.6\" font-size=\"12.00\" fill=\"#59636e\"> → refused </text></a></g><g><a xlink:href=\"#pack.discovered%3Aalways%5Bunauthorised%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"85,-421.8 85,-436.2 214.62,-436.2 214.62,-421.8 85,-421.8\"/><text x=\"85\" y=\"-424.2\" font-size=\"12.00\" fill=\"#1f2328\"> [unauthorised] </text></a></g><g><a xlink:href=\"#pack.discovered%3Aalways%5Bunauthorised%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"214.62,-421.8 214.62,-436.2 322.64,-436.2 322.64,-421.8 214.62,-421.8\"/><text x=\"214.62\" y=\"-424.2\" font-size=\"12.00\" fill=\"#59636e\"> → refused </text></a></g><g><a xlink:href=\"#pack.discovered%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"85,-407.4 85,-421.8 214.62,-421.8 214.62,-407.4 85,-407.4\"/><text x=\"85\" y=\"-409.8\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#pack.discovered%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"214.62,-407.4 214.62,-421.8 322.64,-421.8 322.64,-407.4 214.62,-407.4\"/><text x=\"214.62\" y=\"-409.8\" font-size=\"12.00\" fill=\"#59636e\"> → linted </text></a></g></g><g class=\"edge\"><title>pack.requested&#45;&gt;pack.discovered</title><path fill=\"none\" stroke=\"#59636e\" d=\"M280.9,-479.07C275.14,-475.94 269.46,-472.85 263.95,-469.86\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"265.2,-467.75 257.88,-466.56 262.86,-472.06 265.2,-467.75\"/></g><g class=\"node\"><title>pack.saving</title><polygon fill=\"white\" stroke=\"none\" points=\"84.4,-173.6 84.4,-218.8 403.25,-218.8 403.25,-173.6 84.4,-173.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"84.4,-173.6 84.4,-218.8 403.25,-218.8 403.25,-173.6 84.4,-173.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"85.4,-203.4 85.4,-217.8 402.25,-217.8 402.25,-203.4 85.4,-203.4\"/><text x=\"222.22\" y=\"-208\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">saving</text><g><a xlink:href=\"#pack.saving%3Achange.saved%5Bremoving%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"85.4,-189 85.4,-203.4 279.83,-203.4 279.83,-189 85.4,-189\"/><text x=\"85.4\" y=\"-191.4\" font-size=\"12.00\" fill=\"#1f2328\"> change.saved [removing] </text></a></g><g><a xlink:href=\"#pack.saving%3Achange.saved%5Bremoving%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"279.83,-189 279.83,-203.4 402.25,-203.4 402.25,-189 279.83,-189\"/><text x=\"279.83\" y=\"-191.4\" font-size=\"12.00\" fill=\"#59636e\"> → removed </text></a></g><g><a xlink:href=\"#pack.saving%3Achange.saved\"><polygon fill=\"white\" stroke=\"none\" points=\"85.4,-174.6 85.4,-189 279.83,-189 279.83,-174.6 85.4,-174.6\"/><text x=\"85.4\" y=\"-177\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#pack.saving%3Achange.saved\"><polygon fill=\"white\" stroke=\"none\" points=\"279.83,-174.6 279.83,-189 402.25,-189 402.25,-174.6 279.83,-174.6\"/><text x=\"279.83\" y=\"-177\" font-size=\"12.00\" fill=\"#59636e\"> → installed </text></a></g></g><g class=\"edge\"><title>pack.requested&#45;&gt;pack.saving</title><path fill=\"none\" stroke=\"#59636e\" d=\"M400.36,-479.37C406.67,-447.83 412.82,-407.86 412.82,-371.8 412.82,-371.8 412.82,-371.8 412.82,-311.6 412.82,-272.87 407.32,-256.9 377.82,-231.8 374.01,-228.56 369.94,-225.61 365.66,-222.94\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"366.89,-220.82 359.6,-219.45 364.45,-225.07 366.89,-220.82\"/></g><g class=\"node\"><title>pack.installed</title><polygon fill=\"white\" stroke=\"none\" points=\"297.2,-43.4 297.2,-160.6 630.45,-160.6 630.45,-43.4 297.2,-43.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"297.2,-43.4 297.2,-160.6 630.45,-160.6 630.45,-43.4 297.2,-43.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"298.2,-145.2 298.2,-159.6 629.45,-159.6 629.45,-145.2 298.2,-145.2\"/><text x=\"431.42\" y=\"-149.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">installed</text><g><a xlink:href=\"#pack.installed%3Aassessed%5BfilesChanged%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"298.2,-130.8 298.2,-145.2 492.63,-145.2 492.63,-130.8 298.2,-130.8\"/><text x=\"298.2\" y=\"-133.2\" font-size=\"12.00\" fill=\"#1f2328\"> assessed [filesChanged] </text></a></g><g><a xlink:href=\"#pack.installed%3Aassessed%5BfilesChanged%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"492.63,-130.8 492.63,-145.2 629.45,-145.2 629.45,-130.8 492.63,-130.8\"/><text x=\"492.63\" y=\"-133.2\" font-size=\"12.00\" fill=\"#59636e\"> → unavailable </text></a></g><g><a xlink:href=\"#pack.installed%3Aassessed%5Bdisabled%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"298.2,-116.4 298.2,-130.8 492.63,-130.8 492.63,-116.4 298.2,-116.4\"/><text x=\"298.2\" y=\"-118.8\" font-size=\"12.00\" fill=\"#1f2328\">   [disabled] </text></a></g><g><a xlink:href=\"#pack.installed%3Aassessed%5Bdisabled%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"492.63,-116.4 492.63,-130.8 629.45,-130.8 629.45,-116.4 492.63,-116.4\"/><text x=\"492.63\" y=\"-118.8\" font-size=\"12.00\" fill=\"#59636e\"> → disabled </text></a></g><g><a xlink:href=\"#pack.installed%3Aassessed%5BgrantMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"298.2,-102 298.2,-116.4 492.63,-116.4 492.63,-102 298.2,-102\"/><text x=\"298.2\" y=\"-104.4\" font-size=\"12.00\" fill=\"#1f2328\">   [grantMissing] </text></a></g><g><a xlink:href=\"#pack.installed%3Aassessed%5BgrantMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"492.63,-102 492.63,-116.4 629.45,-116.4 629.45,-102 492.63,-102\"/><text x=\"492.63\" y=\"-104.4\" font-size=\"12.00\" fill=\"#59636e\"> → unavailable </text></a></g><g><a xlink:href=\"#pack.installed%3Aassessed%5BbindingMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"298.2,-87.6 298.2,-102 492.63,-102 492.63,-87.6 298.2,-87.6\"/><text x=\"298.2\" y=\"-90\" font-size=\"12.00\" fill=\"#1f2328\">   [bindingMissing] </text></a></g><g><a xlink:href=\"#pack.installed%3Aassessed%5BbindingMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"492.63,-87.6 492.63,-102 629.45,-102 629.45,-87.6 492.63,-87.6\"/><text x=\"492.63\" y=\"-90\" font-size=\"12.00\" fill=\"#59636e\"> → unavailable </text></a></g><g><a xlink:href=\"#pack.installed%3Aassessed%5BprogramMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"298.2,-73.2 298.2,-87.6 492.63,-87.6 492.63,-73.2 298.2,-73.2\"/><text x=\"298.2\" y=\"-75.6\" font-size=\"12.00\" fill=\"#1f2328\">   [programMissing] </text></a></g><g><a xlink:href=\"#pack.installed%3Aassessed%5BprogramMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"492.63,-73.2 492.63,-87.6 629.45,-87.6 629.45,-73.2 492.63,-73.2\"/><text x=\"492.63\" y=\"-75.6\" font-size=\"12.00\" fill=\"#59636e\"> → unavailable </text></a></g><g><a xlink:href=\"#pack.installed%3Aassessed%5BsandboxMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"298.2,-58.8 298.2,-73.2 492.63,-73.2 492.63,-58.8 298.2,-58.8\"/><text x=\"298.2\" y=\"-61.2\" font-size=\"12.00\" fill=\"#1f2328\">   [sandboxMissing] </text></a></g><g><a xlink:href=\"#pack.installed%3Aassessed%5BsandboxMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"492.63,-58.8 492.63,-73.2 629.45,-73.2 629.45,-58.8 492.63,-58.8\"/><text x=\"492.63\" y=\"-61.2\" font-size=\"12.00\" fill=\"#59636e\"> → unavailable </text></a></g><g><a xlink:href=\"#pack.installed%3Aassessed\"><polygon fill=\"white\" stroke=\"none\" points=\"298.2,-44.4 298.2,-58.8 492.63,-58.8 492.63,-44.4 298.2,-44.4\"/><text x=\"298.2\" y=\"-46.8\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#pack.installed%3Aassessed\"><polygon fill=\"white\" stroke=\"none\" points=\"492.63,-44.4 492.63,-58.8 629.45,-58.8 629.45,-44.4 492.63,-44.4\"/><text x=\"492.63\" y=\"-46.8\" font-size=\"12.00\" fill=\"#59636e\"> → available </text></a></g></g><g class=\"edge\"><title>pack.requested&#45;&gt;pack.installed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M428.48,-479.33C446.62,-448.92 463.82,-410.01 463.82,-371.8 463.82,-371.8 463.82,-371.8 463.82,-253.4 463.82,-225.72 463.82,-195.16 463.82,-168.87\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"466.27,-169.01 463.82,-162.01 461.37,-169.01 466.27,-169.01\"/></g><g class=\"node\"><title>pack.refused</title><path fill=\"none\" stroke=\"#59636e\" d=\"M363.56,-382C363.56,-382 312.08,-382 312.08,-382 308.35,-382 304.62,-378.27 304.62,-374.53 304.62,-374.53 304.62,-367.07 304.62,-367.07 304.62,-363.33 308.35,-359.6 312.08,-359.6 312.08,-359.6 363.56,-359.6 363.56,-359.6 367.29,-359.6 371.03,-363.33 371.03,-367.07 371.03,-367.07 371.03,-374.53 371.03,-374.53 371.03,-378.27 367.29,-382 363.56,-382\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M364.89,-386C364.89,-386 310.75,-386 310.75,-386 305.68,-386 300.62,-380.93 300.62,-375.87 300.62,-375.87 300.62,-365.73 300.62,-365.73 300.62,-360.67 305.68,-355.6 310.75,-355.6 310.75,-355.6 364.89,-355.6 364.89,-355.6 369.96,-355.6 375.03,-360.67 375.03,-365.73 375.03,-365.73 375.03,-375.87 375.03,-375.87 375.03,-380.93 369.96,-386 364.89,-386\"/><text text-anchor=\"middle\" x=\"337.82\" y=\"-367.2\" font-size=\"12.00\" fill=\"#1f2328\">refused</text></g><g class=\"edge\"><title>pack.requested&#45;&gt;pack.refused</title><path fill=\"none\" stroke=\"#59636e\" d=\"M369.82,-479.42C361.13,-450.21 351.06,-416.31 344.57,-394.48\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"346.96,-393.93 342.61,-387.92 342.26,-395.33 346.96,-393.93\"/></g><g class=\"node\"><title>pack.linted</title><polygon fill=\"white\" stroke=\"none\" points=\"0,-348.2 0,-393.4 275.64,-393.4 275.64,-348.2 0,-348.2\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,-348.2 0,-393.4 275.64,-393.4 275.64,-348.2 0,-348.2\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-378 1,-392.4 274.64,-392.4 274.64,-378 1,-378\"/><text x=\"116.22\" y=\"-382.6\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">linted</text><g><a xlink:href=\"#pack.linted%3Aalways%5BwidensReads%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-363.6 1,-378 123.42,-378 123.42,-363.6 1,-363.6\"/><text x=\"1\" y=\"-366\" font-size=\"12.00\" fill=\"#1f2328\"> [widensReads] </text></a></g><g><a xlink:href=\"#pack.linted%3Aalways%5BwidensReads%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"123.42,-363.6 123.42,-378 274.64,-378 274.64,-363.6 123.42,-363.6\"/><text x=\"123.42\" y=\"-366\" font-size=\"12.00\" fill=\"#59636e\"> → readsCompared </text></a></g><g><a xlink:href=\"#pack.linted%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-349.2 1,-363.6 123.42,-363.6 123.42,-349.2 1,-349.2\"/><text x=\"1\" y=\"-351.6\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#pack.linted%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"123.42,-349.2 123.42,-363.6 274.64,-363.6 274.64,-349.2 123.42,-349.2\"/><text x=\"123.42\" y=\"-351.6\" font-size=\"12.00\" fill=\"#59636e\"> → readsCompared </text></a></g></g><g class=\"edge\"><title>pack.discovered&#45;&gt;pack.linted</title><path fill=\"none\" stroke=\"#59636e\" d=\"M173.91,-406.47C171.3,-403.96 168.67,-401.43 166.07,-398.94\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"167.96,-397.35 161.21,-394.27 164.56,-400.88 167.96,-397.35\"/></g><g class=\"edge\"><title>pack.discovered&#45;&gt;pack.refused</title><path fill=\"none\" stroke=\"#59636e\" d=\"M264.55,-406.47C276.36,-400.88 288.44,-395.17 299.29,-390.03\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"300.31,-392.26 305.59,-387.05 298.21,-387.83 300.31,-392.26\"/></g><g class=\"node\"><title>pack.readsCompared</title><polygon fill=\"white\" stroke=\"none\" points=\"38.8,-290 38.8,-335.2 328.85,-335.2 328.85,-290 38.8,-290\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"38.8,-290 38.8,-335.2 328.85,-335.2 328.85,-290 38.8,-290\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"39.8,-319.8 39.8,-334.2 327.85,-334.2 327.85,-319.8 39.8,-319.8\"/><text x=\"137.01\" y=\"-324.4\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">readsCompared</text><g><a xlink:href=\"#pack.readsCompared%3Aalways%5BwidensWrites%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"39.8,-305.4 39.8,-319.8 169.42,-319.8 169.42,-305.4 39.8,-305.4\"/><text x=\"39.8\" y=\"-307.8\" font-size=\"12.00\" fill=\"#1f2328\"> [widensWrites] </text></a></g><g><a xlink:href=\"#pack.readsCompared%3Aalways%5BwidensWrites%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"169.42,-305.4 169.42,-319.8 327.85,-319.8 327.85,-305.4 169.42,-305.4\"/><text x=\"169.42\" y=\"-307.8\" font-size=\"12.00\" fill=\"#59636e\"> → writesCompared </text></a></g><g><a xlink:href=\"#pack.readsCompared%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"39.8,-291 39.8,-305.4 169.42,-305.4 169.42,-291 39.8,-291\"/><text x=\"39.8\" y=\"-293.4\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#pack.readsCompared%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"169.42,-291 169.42,-305.4 327.85,-305.4 327.85,-291 169.42,-291\"/><text x=\"169.42\" y=\"-293.4\" font-size=\"12.00\" fill=\"#59636e\"> → writesCompared </text></a></g></g><g class=\"edge\"><title>pack.linted&#45;&gt;pack.readsCompared</title><path fill=\"none\" stroke=\"#59636e\" d=\"M155.48,-348.23C157.36,-345.93 159.29,-343.57 161.23,-341.21\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"162.8,-343.16 165.33,-336.19 159,-340.05 162.8,-343.16\"/></g><g class=\"node\"><title>pack.writesCompared</title><polygon fill=\"white\" stroke=\"none\" points=\"118.4,-231.8 118.4,-277 365.24,-277 365.24,-231.8 118.4,-231.8\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"118.4,-231.8 118.4,-277 365.24,-277 365.24,-231.8 118.4,-231.8\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"119.4,-261.6 119.4,-276 364.24,-276 364.24,-261.6 119.4,-261.6\"/><text x=\"191.41\" y=\"-266.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">writesCompared</text><g><a xlink:href=\"#pack.writesCompared%3Aalways%5BwidensTriggers%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"119.4,-247.2 119.4,-261.6 263.43,-261.6 263.43,-247.2 119.4,-247.2\"/><text x=\"119.4\" y=\"-249.6\" font-size=\"12.00\" fill=\"#1f2328\"> [widensTriggers] </text></a></g><g><a xlink:href=\"#pack.writesCompared%3Aalways%5BwidensTriggers%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"263.43,-247.2 263.43,-261.6 364.24,-261.6 364.24,-247.2 263.43,-247.2\"/><text x=\"263.43\" y=\"-249.6\" font-size=\"12.00\" fill=\"#59636e\"> → saving </text></a></g><g><a xlink:href=\"#pack.writesCompared%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"119.4,-232.8 119.4,-247.2 263.43,-247.2 263.43,-232.8 119.4,-232.8\"/><text x=\"119.4\" y=\"-235.2\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#pack.writesCompared%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"263.43,-232.8 263.43,-247.2 364.24,-247.2 364.24,-232.8 263.43,-232.8\"/><text x=\"263.43\" y=\"-235.2\" font-size=\"12.00\" fill=\"#59636e\"> → saving </text></a></g></g><g class=\"edge\"><title>pack.readsCompared&#45;&gt;pack.writesCompared</title><path fill=\"none\" stroke=\"#59636e\" d=\"M206.08,-290.03C208.6,-287.59 211.18,-285.09 213.76,-282.59\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"215.31,-284.5 218.63,-277.87 211.9,-280.98 215.31,-284.5\"/></g><g class=\"edge\"><title>pack.writesCompared&#45;&gt;pack.saving</title><path fill=\"none\" stroke=\"#59636e\" d=\"M242.59,-231.83C242.65,-230.21 242.71,-228.55 242.77,-226.89\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"245.21,-227.21 243.01,-220.13 240.31,-227.04 245.21,-227.21\"/></g><g class=\"edge\"><title>pack.saving&#45;&gt;pack.installed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M295.12,-173.7C302.61,-170.56 310.61,-167.21 318.9,-163.73\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"319.69,-166.06 325.2,-161.1 317.8,-161.54 319.69,-166.06\"/></g><g class=\"node\"><title>pack.removed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M260.56,-113.2C260.56,-113.2 209.08,-113.2 209.08,-113.2 205.35,-113.2 201.62,-109.47 201.62,-105.73 201.62,-105.73 201.62,-98.27 201.62,-98.27 201.62,-94.53 205.35,-90.8 209.08,-90.8 209.08,-90.8 260.56,-90.8 260.56,-90.8 264.29,-90.8 268.03,-94.53 268.03,-98.27 268.03,-98.27 268.03,-105.73 268.03,-105.73 268.03,-109.47 264.29,-113.2 260.56,-113.2\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M261.89,-117.2C261.89,-117.2 207.75,-117.2 207.75,-117.2 202.68,-117.2 197.62,-112.13 197.62,-107.07 197.62,-107.07 197.62,-96.93 197.62,-96.93 197.62,-91.87 202.68,-86.8 207.75,-86.8 207.75,-86.8 261.89,-86.8 261.89,-86.8 266.96,-86.8 272.03,-91.87 272.03,-96.93 272.03,-96.93 272.03,-107.07 272.03,-107.07 272.03,-112.13 266.96,-117.2 261.89,-117.2\"/><text text-anchor=\"middle\" x=\"234.82\" y=\"-98.4\" font-size=\"12.00\" fill=\"#1f2328\">removed</text></g><g class=\"edge\"><title>pack.saving&#45;&gt;pack.removed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M241.73,-173.82C240.33,-159.41 238.48,-140.43 237.04,-125.74\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"239.52,-125.9 236.4,-119.17 234.64,-126.37 239.52,-125.9\"/></g><g class=\"node\"><title>pack.available</title><path fill=\"none\" stroke=\"#59636e\" d=\"M375.76,-26.4C375.76,-26.4 309.88,-26.4 309.88,-26.4 306.15,-26.4 302.42,-22.67 302.42,-18.93 302.42,-18.93 302.42,-11.47 302.42,-11.47 302.42,-7.73 306.15,-4 309.88,-4 309.88,-4 375.76,-4 375.76,-4 379.49,-4 383.23,-7.73 383.23,-11.47 383.23,-11.47 383.23,-18.93 383.23,-18.93 383.23,-22.67 379.49,-26.4 375.76,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M377.09,-30.4C377.09,-30.4 308.55,-30.4 308.55,-30.4 303.48,-30.4 298.42,-25.33 298.42,-20.27 298.42,-20.27 298.42,-10.13 298.42,-10.13 298.42,-5.07 303.48,0 308.55,0 308.55,0 377.09,0 377.09,0 382.16,0 387.23,-5.07 387.23,-10.13 387.23,-10.13 387.23,-20.27 387.23,-20.27 387.23,-25.33 382.16,-30.4 377.09,-30.4\"/><text text-anchor=\"middle\" x=\"342.82\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">available</text></g><g class=\"edge\"><title>pack.installed&#45;&gt;pack.available</title><path fill=\"none\" stroke=\"#59636e\" d=\"M381.77,-43.5C377.87,-40.76 374.1,-38.12 370.55,-35.63\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"371.97,-33.64 364.83,-31.63 369.16,-37.65 371.97,-33.64\"/></g><g class=\"node\"><title>pack.unavailable</title><path fill=\"none\" stroke=\"#59636e\" d=\"M503.96,-26.4C503.96,-26.4 423.68,-26.4 423.68,-26.4 419.95,-26.4 416.22,-22.67 416.22,-18.93 416.22,-18.93 416.22,-11.47 416.22,-11.47 416.22,-7.73 419.95,-4 423.68,-4 423.68,-4 503.96,-4 503.96,-4 507.7,-4 511.43,-7.73 511.43,-11.47 511.43,-11.47 511.43,-18.93 511.43,-18.93 511.43,-22.67 507.7,-26.4 503.96,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M505.3,-30.4C505.3,-30.4 422.35,-30.4 422.35,-30.4 417.28,-30.4 412.22,-25.33 412.22,-20.27 412.22,-20.27 412.22,-10.13 412.22,-10.13 412.22,-5.07 417.28,0 422.35,0 422.35,0 505.3,0 505.3,0 510.36,0 515.43,-5.07 515.43,-10.13 515.43,-10.13 515.43,-20.27 515.43,-20.27 515.43,-25.33 510.36,-30.4 505.3,-30.4\"/><text text-anchor=\"middle\" x=\"463.82\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">unavailable</text></g><g class=\"edge\"><title>pack.installed&#45;&gt;pack.unavailable</title><path fill=\"none\" stroke=\"#59636e\" d=\"M463.82,-43.5C463.82,-42.06 463.82,-40.64 463.82,-39.27\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"466.27,-39.27 463.82,-32.27 461.37,-39.27 466.27,-39.27\"/></g><g class=\"node\"><title>pack.disabled</title><path fill=\"none\" stroke=\"#59636e\" d=\"M610.16,-26.4C610.16,-26.4 551.48,-26.4 551.48,-26.4 547.75,-26.4 544.02,-22.67 544.02,-18.93 544.02,-18.93 544.02,-11.47 544.02,-11.47 544.02,-7.73 547.75,-4 551.48,-4 551.48,-4 610.16,-4 610.16,-4 613.89,-4 617.63,-7.73 617.63,-11.47 617.63,-11.47 617.63,-18.93 617.63,-18.93 617.63,-22.67 613.89,-26.4 610.16,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M611.49,-30.4C611.49,-30.4 550.15,-30.4 550.15,-30.4 545.08,-30.4 540.02,-25.33 540.02,-20.27 540.02,-20.27 540.02,-10.13 540.02,-10.13 540.02,-5.07 545.08,0 550.15,0 550.15,0 611.49,0 611.49,0 616.56,0 621.63,-5.07 621.63,-10.13 621.63,-10.13 621.63,-20.27 621.63,-20.27 621.63,-25.33 616.56,-30.4 611.49,-30.4\"/><text text-anchor=\"middle\" x=\"580.82\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">disabled</text></g><g class=\"edge\"><title>pack.installed&#45;&gt;pack.disabled</title><path fill=\"none\" stroke=\"#59636e\" d=\"M543.16,-43.5C546.93,-40.76 550.58,-38.12 554.01,-35.63\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"555.28,-37.74 559.51,-31.64 552.41,-33.77 555.28,-37.74\"/></g></g></svg>",
   "invocation": "<svg width=\"824\" height=\"348\" viewBox=\"0.00 0.00 824.00 348.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The invocation chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 337.64)\"><title>invocation</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-337.64 813.12,-337.64 813.12,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"384.63\" cy=\"-322.52\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>invocation.resolving</title><polygon fill=\"white\" stroke=\"none\" points=\"218,-116 218,-305.2 551.26,-305.2 551.26,-116 218,-116\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"218,-116 218,-305.2 551.26,-305.2 551.26,-116 218,-116\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"219,-289.8 219,-304.2 550.26,-304.2 550.26,-289.8 219,-289.8\"/><text x=\"352.22\" y=\"-294.4\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">resolving</text><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BpackUnknown%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"219,-275.4 219,-289.8 420.64,-289.8 420.64,-275.4 219,-275.4\"/><text x=\"219\" y=\"-277.8\" font-size=\"12.00\" fill=\"#1f2328\"> resolved [packUnknown] </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BpackUnknown%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"420.64,-275.4 420.64,-289.8 550.26,-289.8 550.26,-275.4 420.64,-275.4\"/><text x=\"420.64\" y=\"-277.8\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BfilesChanged%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"219,-261 219,-275.4 420.64,-275.4 420.64,-261 219,-261\"/><text x=\"219\" y=\"-263.4\" font-size=\"12.00\" fill=\"#1f2328\">   [filesChanged] </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BfilesChanged%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"420.64,-261 420.64,-275.4 550.26,-275.4 550.26,-261 420.64,-261\"/><text x=\"420.64\" y=\"-263.4\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5Bdisabled%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"219,-246.6 219,-261 420.64,-261 420.64,-246.6 219,-246.6\"/><text x=\"219\" y=\"-249\" font-size=\"12.00\" fill=\"#1f2328\">   [disabled] </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5Bdisabled%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"420.64,-246.6 420.64,-261 550.26,-261 550.26,-246.6 420.64,-246.6\"/><text x=\"420.64\" y=\"-249\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BcommandUnknown%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"219,-232.2 219,-246.6 420.64,-246.6 420.64,-232.2 219,-232.2\"/><text x=\"219\" y=\"-234.6\" font-size=\"12.00\" fill=\"#1f2328\">   [commandUnknown] </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BcommandUnknown%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"420.64,-232.2 420.64,-246.6 550.26,-246.6 550.26,-232.2 420.64,-232.2\"/><text x=\"420.64\" y=\"-234.6\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BinputInvalid%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"219,-217.8 219,-232.2 420.64,-232.2 420.64,-217.8 219,-217.8\"/><text x=\"219\" y=\"-220.2\" font-size=\"12.00\" fill=\"#1f2328\">   [inputInvalid] </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BinputInvalid%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"420.64,-217.8 420.64,-232.2 550.26,-232.2 550.26,-217.8 420.64,-217.8\"/><text x=\"420.64\" y=\"-220.2\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BgrantMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"219,-203.4 219,-217.8 420.64,-217.8 420.64,-203.4 219,-203.4\"/><text x=\"219\" y=\"-205.8\" font-size=\"12.00\" fill=\"#1f2328\">   [grantMissing] </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BgrantMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"420.64,-203.4 420.64,-217.8 550.26,-217.8 550.26,-203.4 420.64,-203.4\"/><text x=\"420.64\" y=\"-205.8\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BaudienceTooWide%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"219,-189 219,-203.4 420.64,-203.4 420.64,-189 219,-189\"/><text x=\"219\" y=\"-191.4\" font-size=\"12.00\" fill=\"#1f2328\">   [audienceTooWide] </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BaudienceTooWide%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"420.64,-189 420.64,-203.4 550.26,-203.4 550.26,-189 420.64,-189\"/><text x=\"420.64\" y=\"-191.4\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BbindingMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"219,-174.6 219,-189 420.64,-189 420.64,-174.6 219,-174.6\"/><text x=\"219\" y=\"-177\" font-size=\"12.00\" fill=\"#1f2328\">   [bindingMissing] </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BbindingMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"420.64,-174.6 420.64,-189 550.26,-189 550.26,-174.6 420.64,-174.6\"/><text x=\"420.64\" y=\"-177\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BprogramMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"219,-160.2 219,-174.6 420.64,-174.6 420.64,-160.2 219,-160.2\"/><text x=\"219\" y=\"-162.6\" font-size=\"12.00\" fill=\"#1f2328\">   [programMissing] </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BprogramMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"420.64,-160.2 420.64,-174.6 550.26,-174.6 550.26,-160.2 420.64,-160.2\"/><text x=\"420.64\" y=\"-162.6\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BsandboxMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"219,-145.8 219,-160.2 420.64,-160.2 420.64,-145.8 219,-145.8\"/><text x=\"219\" y=\"-148.2\" font-size=\"12.00\" fill=\"#1f2328\">   [sandboxMissing] </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BsandboxMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"420.64,-145.8 420.64,-160.2 550.26,-160.2 550.26,-145.8 420.64,-145.8\"/><text x=\"420.64\" y=\"-148.2\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BawaitsConfirmation%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"219,-131.4 219,-145.8 420.64,-145.8 420.64,-131.4 219,-131.4\"/><text x=\"219\" y=\"-133.8\" font-size=\"12.00\" fill=\"#1f2328\">   [awaitsConfirmation] </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved%5BawaitsConfirmation%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"420.64,-131.4 420.64,-145.8 550.26,-145.8 550.26,-131.4 420.64,-131.4\"/><text x=\"420.64\" y=\"-133.8\" font-size=\"12.00\" fill=\"#59636e\"> → confirming </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved\"><polygon fill=\"white\" stroke=\"none\" points=\"219,-117 219,-131.4 420.64,-131.4 420.64,-117 219,-117\"/><text x=\"219\" y=\"-119.4\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#invocation.resolving%3Aresolved\"><polygon fill=\"white\" stroke=\"none\" points=\"420.64,-117 420.64,-131.4 550.26,-131.4 550.26,-117 420.64,-117\"/><text x=\"420.64\" y=\"-119.4\" font-size=\"12.00\" fill=\"#59636e\"> → executing </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;invocation.resolving</title><path fill=\"none\" stroke=\"#59636e\" d=\"M384.63,-317.86C384.63,-316.59 384.63,-315.02 384.63,-313.19\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"387.08,-313.47 384.63,-306.47 382.18,-313.47 387.08,-313.47\"/></g><g class=\"node\"><title>invocation.confirming</title><polygon fill=\"white\" stroke=\"none\" points=\"0,-43.4 0,-103 369.26,-103 369.26,-43.4 0,-43.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,-43.4 0,-103 369.26,-103 369.26,-43.4 0,-43.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-87.6 1,-102 368.26,-102 368.26,-87.6 1,-87.6\"/><text x=\"148.62\" y=\"-92.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">confirming</text><g><a xlink:href=\"#invocation.confirming%3Aapproval.granted\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-73.2 1,-87.6 245.84,-87.6 245.84,-73.2 1,-73.2\"/><text x=\"1\" y=\"-75.6\" font-size=\"12.00\" fill=\"#1f2328\"> approval.granted </text></a></g><g><a xlink:href=\"#invocation.confirming%3Aapproval.granted\"><polygon fill=\"white\" stroke=\"none\" points=\"245.84,-73.2 245.84,-87.6 368.26,-87.6 368.26,-73.2 245.84,-73.2\"/><text x=\"245.84\" y=\"-75.6\" font-size=\"12.00\" fill=\"#59636e\"> → resolving </text></a></g><g><a xlink:href=\"#invocation.confirming%3Aapproval.refused%5BnobodyToAsk%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-58.8 1,-73.2 245.84,-73.2 245.84,-58.8 1,-58.8\"/><text x=\"1\" y=\"-61.2\" font-size=\"12.00\" fill=\"#1f2328\"> approval.refused [nobodyToAsk] </text></a></g><g><a xlink:href=\"#invocation.confirming%3Aapproval.refused%5BnobodyToAsk%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"245.84,-58.8 245.84,-73.2 368.26,-73.2 368.26,-58.8 245.84,-58.8\"/><text x=\"245.84\" y=\"-61.2\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#invocation.confirming%3Aapproval.refused\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-44.4 1,-58.8 245.84,-58.8 245.84,-44.4 1,-44.4\"/><text x=\"1\" y=\"-46.8\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#invocation.confirming%3Aapproval.refused\"><polygon fill=\"white\" stroke=\"none\" points=\"245.84,-44.4 245.84,-58.8 368.26,-58.8 368.26,-44.4 245.84,-44.4\"/><text x=\"245.84\" y=\"-46.8\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g></g><g class=\"edge\"><title>invocation.resolving&#45;&gt;invocation.confirming</title><path fill=\"none\" stroke=\"#59636e\" d=\"M237.8,-116.11C233.65,-113.2 229.64,-110.37 225.81,-107.64\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"227.45,-105.8 220.33,-103.71 224.59,-109.78 227.45,-105.8\"/></g><g class=\"node\"><title>invocation.executing</title><polygon fill=\"white\" stroke=\"none\" points=\"393.8,-50.6 393.8,-95.8 777.46,-95.8 777.46,-50.6 393.8,-50.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"393.8,-50.6 393.8,-95.8 777.46,-95.8 777.46,-50.6 393.8,-50.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"394.8,-80.4 394.8,-94.8 776.46,-94.8 776.46,-80.4 394.8,-80.4\"/><text x=\"553.22\" y=\"-85\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">executing</text><g><a xlink:href=\"#invocation.executing%3Aadapter.finished%5BwriteInconclusive%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"394.8,-66 394.8,-80.4 682.85,-80.4 682.85,-66 394.8,-66\"/><text x=\"394.8\" y=\"-68.4\" font-size=\"12.00\" fill=\"#1f2328\"> adapter.finished [writeInconclusive] </text></a></g><g><a xlink:href=\"#invocation.executing%3Aadapter.finished%5BwriteInconclusive%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"682.85,-66 682.85,-80.4 776.46,-80.4 776.46,-66 682.85,-66\"/><text x=\"682.85\" y=\"-68.4\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#invocation.executing%3Aadapter.finished\"><polygon fill=\"white\" stroke=\"none\" points=\"394.8,-51.6 394.8,-66 682.85,-66 682.85,-51.6 394.8,-51.6\"/><text x=\"394.8\" y=\"-54\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#invocation.executing%3Aadapter.finished\"><polygon fill=\"white\" stroke=\"none\" points=\"682.85,-51.6 682.85,-66 776.46,-66 776.46,-51.6 682.85,-51.6\"/><text x=\"682.85\" y=\"-54\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g></g><g class=\"edge\"><title>invocation.resolving&#45;&gt;invocation.executing</title><path fill=\"none\" stroke=\"#59636e\" d=\"M523.41,-116.11C531.74,-110.5 539.66,-105.17 546.89,-100.3\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"548.18,-102.38 552.61,-96.44 545.44,-98.32 548.18,-102.38\"/></g><g class=\"node\"><title>invocation.ended</title><path fill=\"none\" stroke=\"#59636e\" d=\"M605.16,-26.4C605.16,-26.4 566.1,-26.4 566.1,-26.4 562.36,-26.4 558.63,-22.67 558.63,-18.93 558.63,-18.93 558.63,-11.47 558.63,-11.47 558.63,-7.73 562.36,-4 566.1,-4 566.1,-4 605.16,-4 605.16,-4 608.9,-4 612.63,-7.73 612.63,-11.47 612.63,-11.47 612.63,-18.93 612.63,-18.93 612.63,-22.67 608.9,-26.4 605.16,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M606.5,-30.4C606.5,-30.4 564.76,-30.4 564.76,-30.4 559.7,-30.4 554.63,-25.33 554.63,-20.27 554.63,-20.27 554.63,-10.13 554.63,-10.13 554.63,-5.07 559.7,0 564.76,0 564.76,0 606.5,0 606.5,0 611.56,0 616.63,-5.07 616.63,-10.13 616.63,-10.13 616.63,-20.27 616.63,-20.27 616.63,-25.33 611.56,-30.4 606.5,-30.4\"/><text text-anchor=\"middle\" x=\"585.63\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">ended</text></g><g class=\"edge\"><title>invocation.resolving&#45;&gt;invocation.ended</title><path fill=\"none\" stroke=\"#59636e\" d=\"M551,-186.62C649.09,-169.29 759.72,-141.8 789.63,-103 805.8,-82.02 807.08,-63.33 789.63,-43.4 768.69,-19.48 678.26,-15.67 625.09,-15.57\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"625.4,-13.12 618.41,-15.58 625.41,-18.02 625.4,-13.12\"/></g><g class=\"edge\"><title>invocation.confirming&#45;&gt;invocation.resolving</title><path fill=\"none\" stroke=\"#59636e\" d=\"M234.74,-102.83C239.13,-105.63 243.68,-108.56 248.35,-111.6\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"246.81,-113.52 254.02,-115.29 249.49,-109.41 246.81,-113.52\"/></g><g class=\"edge\"><title>invocation.confirming&#45;&gt;invocation.ended</title><path fill=\"none\" stroke=\"#59636e\" d=\"M369.18,-45.15C373.37,-44.56 377.52,-43.97 381.63,-43.4 438.62,-35.44 504.64,-26.73 545.77,-21.36\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"546.03,-23.8 552.66,-20.47 545.4,-18.94 546.03,-23.8\"/></g><g class=\"edge\"><title>invocation.executing&#45;&gt;invocation.ended</title><path fill=\"none\" stroke=\"#59636e\" d=\"M585.63,-50.71C585.63,-46.96 585.63,-43.05 585.63,-39.26\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"588.08,-39.3 585.63,-32.3 583.18,-39.3 588.08,-39.3\"/></g></g></svg>",
   "sense": "<svg width=\"500\" height=\"407\" viewBox=\"0.00 0.00 500.00 407.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The sense chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 395.84)\"><title>sense</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-395.84 488.94,-395.84 488.94,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"268.43\" cy=\"-380.72\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>sense.resolving</title><polygon fill=\"white\" stroke=\"none\" points=\"119.8,-188.6 119.8,-363.4 417.05,-363.4 417.05,-188.6 119.8,-188.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"119.8,-188.6 119.8,-363.4 417.05,-363.4 417.05,-188.6 119.8,-188.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"120.8,-348 120.8,-362.4 416.05,-362.4 416.05,-348 120.8,-348\"/><text x=\"236.02\" y=\"-352.6\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">resolving</text><g><a xlink:href=\"#sense.resolving%3Aresolved%5BpackUnknown%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"120.8,-333.6 120.8,-348 308.03,-348 308.03,-333.6 120.8,-333.6\"/><text x=\"120.8\" y=\"-336\" font-size=\"12.00\" fill=\"#1f2328\"> resolved [packUnknown] </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5BpackUnknown%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"308.03,-333.6 308.03,-348 416.05,-348 416.05,-333.6 308.03,-333.6\"/><text x=\"308.03\" y=\"-336\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5BfilesChanged%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"120.8,-319.2 120.8,-333.6 308.03,-333.6 308.03,-319.2 120.8,-319.2\"/><text x=\"120.8\" y=\"-321.6\" font-size=\"12.00\" fill=\"#1f2328\">   [filesChanged] </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5BfilesChanged%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"308.03,-319.2 308.03,-333.6 416.05,-333.6 416.05,-319.2 308.03,-319.2\"/><text x=\"308.03\" y=\"-321.6\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5Bdisabled%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"120.8,-304.8 120.8,-319.2 308.03,-319.2 308.03,-304.8 120.8,-304.8\"/><text x=\"120.8\" y=\"-307.2\" font-size=\"12.00\" fill=\"#1f2328\">   [disabled] </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5Bdisabled%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"308.03,-304.8 308.03,-319.2 416.05,-319.2 416.05,-304.8 308.03,-304.8\"/><text x=\"308.03\" y=\"-307.2\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5BtriggerUnknown%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"120.8,-290.4 120.8,-304.8 308.03,-304.8 308.03,-290.4 120.8,-290.4\"/><text x=\"120.8\" y=\"-292.8\" font-size=\"12.00\" fill=\"#1f2328\">   [triggerUnknown] </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5BtriggerUnknown%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"308.03,-290.4 308.03,-304.8 416.05,-304.8 416.05,-290.4 308.03,-290.4\"/><text x=\"308.03\" y=\"-292.8\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5BgrantMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"120.8,-276 120.8,-290.4 308.03,-290.4 308.03,-276 120.8,-276\"/><text x=\"120.8\" y=\"-278.4\" font-size=\"12.00\" fill=\"#1f2328\">   [grantMissing] </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5BgrantMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"308.03,-276 308.03,-290.4 416.05,-290.4 416.05,-276 308.03,-276\"/><text x=\"308.03\" y=\"-278.4\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5BbindingMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"120.8,-261.6 120.8,-276 308.03,-276 308.03,-261.6 120.8,-261.6\"/><text x=\"120.8\" y=\"-264\" font-size=\"12.00\" fill=\"#1f2328\">   [bindingMissing] </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5BbindingMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"308.03,-261.6 308.03,-276 416.05,-276 416.05,-261.6 308.03,-261.6\"/><text x=\"308.03\" y=\"-264\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5BprogramMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"120.8,-247.2 120.8,-261.6 308.03,-261.6 308.03,-247.2 120.8,-247.2\"/><text x=\"120.8\" y=\"-249.6\" font-size=\"12.00\" fill=\"#1f2328\">   [programMissing] </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5BprogramMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"308.03,-247.2 308.03,-261.6 416.05,-261.6 416.05,-247.2 308.03,-247.2\"/><text x=\"308.03\" y=\"-249.6\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5BsandboxMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"120.8,-232.8 120.8,-247.2 308.03,-247.2 308.03,-232.8 120.8,-232.8\"/><text x=\"120.8\" y=\"-235.2\" font-size=\"12.00\" fill=\"#1f2328\">   [sandboxMissing] </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5BsandboxMissing%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"308.03,-232.8 308.03,-247.2 416.05,-247.2 416.05,-232.8 308.03,-232.8\"/><text x=\"308.03\" y=\"-235.2\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5Bpolling%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"120.8,-218.4 120.8,-232.8 308.03,-232.8 308.03,-218.4 120.8,-218.4\"/><text x=\"120.8\" y=\"-220.8\" font-size=\"12.00\" fill=\"#1f2328\">   [polling] </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5Bpolling%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"308.03,-218.4 308.03,-232.8 416.05,-232.8 416.05,-218.4 308.03,-218.4\"/><text x=\"308.03\" y=\"-220.8\" font-size=\"12.00\" fill=\"#59636e\"> → polling </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5Bunsigned%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"120.8,-204 120.8,-218.4 308.03,-218.4 308.03,-204 120.8,-204\"/><text x=\"120.8\" y=\"-206.4\" font-size=\"12.00\" fill=\"#1f2328\">   [unsigned] </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved%5Bunsigned%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"308.03,-204 308.03,-218.4 416.05,-218.4 416.05,-204 308.03,-204\"/><text x=\"308.03\" y=\"-206.4\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved\"><polygon fill=\"white\" stroke=\"none\" points=\"120.8,-189.6 120.8,-204 308.03,-204 308.03,-189.6 120.8,-189.6\"/><text x=\"120.8\" y=\"-192\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#sense.resolving%3Aresolved\"><polygon fill=\"white\" stroke=\"none\" points=\"308.03,-189.6 308.03,-204 416.05,-204 416.05,-189.6 308.03,-189.6\"/><text x=\"308.03\" y=\"-192\" font-size=\"12.00\" fill=\"#59636e\"> → sifting </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;sense.resolving</title><path fill=\"none\" stroke=\"#59636e\" d=\"M268.43,-376.3C268.43,-375.02 268.43,-373.42 268.43,-371.53\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"270.88,-371.54 268.43,-364.54 265.98,-371.54 270.88,-371.54\"/></g><g class=\"node\"><title>sense.polling</title><polygon fill=\"white\" stroke=\"none\" points=\"80.2,-130.4 80.2,-175.6 456.66,-175.6 456.66,-130.4 80.2,-130.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"80.2,-130.4 80.2,-175.6 456.66,-175.6 456.66,-130.4 80.2,-130.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"81.2,-160.2 81.2,-174.6 455.66,-174.6 455.66,-160.2 81.2,-160.2\"/><text x=\"243.22\" y=\"-164.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">polling</text><g><a xlink:href=\"#sense.polling%3Aadapter.finished%5BsourceAnswered%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"81.2,-145.8 81.2,-160.2 347.64,-160.2 347.64,-145.8 81.2,-145.8\"/><text x=\"81.2\" y=\"-148.2\" font-size=\"12.00\" fill=\"#1f2328\"> adapter.finished [sourceAnswered] </text></a></g><g><a xlink:href=\"#sense.polling%3Aadapter.finished%5BsourceAnswered%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"347.64,-145.8 347.64,-160.2 455.66,-160.2 455.66,-145.8 347.64,-145.8\"/><text x=\"347.64\" y=\"-148.2\" font-size=\"12.00\" fill=\"#59636e\"> → sifting </text></a></g><g><a xlink:href=\"#sense.polling%3Aadapter.finished\"><polygon fill=\"white\" stroke=\"none\" points=\"81.2,-131.4 81.2,-145.8 347.64,-145.8 347.64,-131.4 81.2,-131.4\"/><text x=\"81.2\" y=\"-133.8\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#sense.polling%3Aadapter.finished\"><polygon fill=\"white\" stroke=\"none\" points=\"347.64,-131.4 347.64,-145.8 455.66,-145.8 455.66,-131.4 347.64,-131.4\"/><text x=\"347.64\" y=\"-133.8\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g></g><g class=\"edge\"><title>sense.resolving&#45;&gt;sense.polling</title><path fill=\"none\" stroke=\"#59636e\" d=\"M268.43,-188.67C268.43,-187.05 268.43,-185.45 268.43,-183.89\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"270.88,-183.91 268.43,-176.91 265.98,-183.91 270.88,-183.91\"/></g><g class=\"node\"><title>sense.sifting</title><polygon fill=\"white\" stroke=\"none\" points=\"0,-43.4 0,-117.4 318.85,-117.4 318.85,-43.4 0,-43.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,-43.4 0,-117.4 318.85,-117.4 318.85,-43.4 0,-43.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-102 1,-116.4 317.85,-116.4 317.85,-102 1,-102\"/><text x=\"134.22\" y=\"-106.6\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">sifting</text><g><a xlink:href=\"#sense.sifting%3Aevent.offered%5BalreadySeen%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-87.6 1,-102 224.24,-102 224.24,-87.6 1,-87.6\"/><text x=\"1\" y=\"-90\" font-size=\"12.00\" fill=\"#1f2328\"> event.offered [alreadySeen] </text></a></g><g><a xlink:href=\"#sense.sifting%3Aevent.offered%5BalreadySeen%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"224.24,-87.6 224.24,-102 317.85,-102 317.85,-87.6 224.24,-87.6\"/><text x=\"224.24\" y=\"-90\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#sense.sifting%3Aevent.offered%5BinboxHasRoom%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-73.2 1,-87.6 224.24,-87.6 224.24,-73.2 1,-73.2\"/><text x=\"1\" y=\"-75.6\" font-size=\"12.00\" fill=\"#1f2328\">   [inboxHasRoom] </text></a></g><g><a xlink:href=\"#sense.sifting%3Aevent.offered%5BinboxHasRoom%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"224.24,-73.2 224.24,-87.6 317.85,-87.6 317.85,-73.2 224.24,-73.2\"/><text x=\"224.24\" y=\"-75.6\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#sense.sifting%3Aevent.offered\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-58.8 1,-73.2 224.24,-73.2 224.24,-58.8 1,-58.8\"/><text x=\"1\" y=\"-61.2\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#sense.sifting%3Aevent.offered\"><polygon fill=\"white\" stroke=\"none\" points=\"224.24,-58.8 224.24,-73.2 317.85,-73.2 317.85,-58.8 224.24,-58.8\"/><text x=\"224.24\" y=\"-61.2\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g><g><a xlink:href=\"#sense.sifting%3Aevents.exhausted\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-44.4 1,-58.8 224.24,-58.8 224.24,-44.4 1,-44.4\"/><text x=\"1\" y=\"-46.8\" font-size=\"12.00\" fill=\"#1f2328\"> events.exhausted </text></a></g><g><a xlink:href=\"#sense.sifting%3Aevents.exhausted\"><polygon fill=\"white\" stroke=\"none\" points=\"224.24,-44.4 224.24,-58.8 317.85,-58.8 317.85,-44.4 224.24,-44.4\"/><text x=\"224.24\" y=\"-46.8\" font-size=\"12.00\" fill=\"#59636e\"> → ended </text></a></g></g><g class=\"edge\"><title>sense.resolving&#45;&gt;sense.sifting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M120.02,-226.22C99.11,-213.03 80.37,-196.43 67.43,-175.6 56.83,-158.53 57.09,-147.62 67.43,-130.4 68.87,-128 70.48,-125.7 72.22,-123.52\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"73.96,-125.24 76.83,-118.4 70.32,-121.96 73.96,-125.24\"/></g><g class=\"node\"><title>sense.ended</title><path fill=\"none\" stroke=\"#59636e\" d=\"M375.96,-26.4C375.96,-26.4 336.89,-26.4 336.89,-26.4 333.16,-26.4 329.43,-22.67 329.43,-18.93 329.43,-18.93 329.43,-11.47 329.43,-11.47 329.43,-7.73 333.16,-4 336.89,-4 336.89,-4 375.96,-4 375.96,-4 379.69,-4 383.43,-7.73 383.43,-11.47 383.43,-11.47 383.43,-18.93 383.43,-18.93 383.43,-22.67 379.69,-26.4 375.96,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M377.29,-30.4C377.29,-30.4 335.56,-30.4 335.56,-30.4 330.49,-30.4 325.43,-25.33 325.43,-20.27 325.43,-20.27 325.43,-10.13 325.43,-10.13 325.43,-5.07 330.49,0 335.56,0 335.56,0 377.29,0 377.29,0 382.36,0 387.43,-5.07 387.43,-10.13 387.43,-10.13 387.43,-20.27 387.43,-20.27 387.43,-25.33 382.36,-30.4 377.29,-30.4\"/><text text-anchor=\"middle\" x=\"356.43\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">ended</text></g><g class=\"edge\"><title>sense.resolving&#45;&gt;sense.ended</title><path fill=\"none\" stroke=\"#59636e\" d=\"M416.83,-226.22C437.74,-213.03 456.49,-196.43 469.43,-175.6 501.98,-123.19 431.24,-64.79 387.55,-35.37\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"388.98,-33.38 381.79,-31.57 386.28,-37.47 388.98,-33.38\"/></g><g class=\"edge\"><title>sense.polling&#45;&gt;sense.sifting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M235.13,-130.43C230.76,-127.6 226.16,-124.63 221.5,-121.6\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"223.1,-119.72 215.89,-117.98 220.44,-123.84 223.1,-119.72\"/></g><g class=\"edge\"><title>sense.polling&#45;&gt;sense.ended</title><path fill=\"none\" stroke=\"#59636e\" d=\"M317.77,-130.45C322.9,-126.68 327.62,-122.35 331.43,-117.4 348.88,-94.7 354.31,-61.41 355.91,-39.28\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"358.35,-39.47 356.29,-32.34 353.46,-39.2 358.35,-39.47\"/></g><g class=\"edge\"><title>sense.sifting&#45;&gt;sense.ended</title><path fill=\"none\" stroke=\"#59636e\" d=\"M271.45,-43.46C287.81,-38.21 303.66,-33.13 317.15,-28.8\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"317.87,-31.14 323.78,-26.67 316.37,-26.48 317.87,-31.14\"/></g></g></svg>",
   "task-call": "<svg width=\"268\" height=\"132\" viewBox=\"0.00 0.00 268.00 132.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The task-call chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 121.04)\"><title>task&#45;call</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-121.04 257.64,-121.04 257.64,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"123.42\" cy=\"-105.92\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>task&#45;call.asked</title><polygon fill=\"white\" stroke=\"none\" points=\"0,-43.4 0,-88.6 246.84,-88.6 246.84,-43.4 0,-43.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,-43.4 0,-88.6 246.84,-88.6 246.84,-43.4 0,-43.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-73.2 1,-87.6 245.84,-87.6 245.84,-73.2 1,-73.2\"/><text x=\"105.42\" y=\"-77.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">asked</text><g><a xlink:href=\"#task-call.asked%3Aalways%5BonlyReads%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-58.8 1,-73.2 109.02,-73.2 109.02,-58.8 1,-58.8\"/><text x=\"1\" y=\"-61.2\" font-size=\"12.00\" fill=\"#1f2328\"> [onlyReads] </text></a></g><g><a xlink:href=\"#task-call.asked%3Aalways%5BonlyReads%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"109.02,-58.8 109.02,-73.2 245.84,-73.2 245.84,-58.8 109.02,-58.8\"/><text x=\"109.02\" y=\"-61.2\" font-size=\"12.00\" fill=\"#59636e\"> → served </text></a></g><g><a xlink:href=\"#task-call.asked%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-44.4 1,-58.8 109.02,-58.8 109.02,-44.4 1,-44.4\"/><text x=\"1\" y=\"-46.8\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#task-call.asked%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"109.02,-44.4 109.02,-58.8 245.84,-58.8 245.84,-44.4 109.02,-44.4\"/><text x=\"109.02\" y=\"-46.8\" font-size=\"12.00\" fill=\"#59636e\"> → unsupported </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;task&#45;call.asked</title><path fill=\"none\" stroke=\"#59636e\" d=\"M123.42,-101.15C123.42,-99.87 123.42,-98.32 123.42,-96.61\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"125.87,-96.78 123.42,-89.78 120.97,-96.78 125.87,-96.78\"/></g><g class=\"node\"><title>task&#45;call.served</title><path fill=\"none\" stroke=\"#59636e\" d=\"M90.56,-26.4C90.56,-26.4 46.28,-26.4 46.28,-26.4 42.55,-26.4 38.82,-22.67 38.82,-18.93 38.82,-18.93 38.82,-11.47 38.82,-11.47 38.82,-7.73 42.55,-4 46.28,-4 46.28,-4 90.56,-4 90.56,-4 94.29,-4 98.02,-7.73 98.02,-11.47 98.02,-11.47 98.02,-18.93 98.02,-18.93 98.02,-22.67 94.29,-26.4 90.56,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M91.89,-30.4C91.89,-30.4 44.95,-30.4 44.95,-30.4 39.88,-30.4 34.82,-25.33 34.82,-20.27 34.82,-20.27 34.82,-10.13 34.82,-10.13 34.82,-5.07 39.88,0 44.95,0 44.95,0 91.89,0 91.89,0 96.96,0 102.02,-5.07 102.02,-10.13 102.02,-10.13 102.02,-20.27 102.02,-20.27 102.02,-25.33 96.96,-30.4 91.89,-30.4\"/><text text-anchor=\"middle\" x=\"68.42\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">served</text></g><g class=\"edge\"><title>task&#45;call.asked&#45;&gt;task&#45;call.served</title><path fill=\"none\" stroke=\"#59636e\" d=\"M99.14,-43.45C96.42,-41.04 93.65,-38.59 90.96,-36.2\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"92.83,-34.58 85.97,-31.77 89.58,-38.25 92.83,-34.58\"/></g><g class=\"node\"><title>task&#45;call.unsupported</title><path fill=\"none\" stroke=\"#59636e\" d=\"M218.56,-26.4C218.56,-26.4 138.28,-26.4 138.28,-26.4 134.55,-26.4 130.81,-22.67 130.81,-18.93 130.81,-18.93 130.81,-11.47 130.81,-11.47 130.81,-7.73 134.55,-4 138.28,-4 138.28,-4 218.56,-4 218.56,-4 222.29,-4 226.03,-7.73 226.03,-11.47 226.03,-11.47 226.03,-18.93 226.03,-18.93 226.03,-22.67 222.29,-26.4 218.56,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M219.89,-30.4C219.89,-30.4 136.95,-30.4 136.95,-30.4 131.88,-30.4 126.81,-25.33 126.81,-20.27 126.81,-20.27 126.81,-10.13 126.81,-10.13 126.81,-5.07 131.88,0 136.95,0 136.95,0 219.89,0 219.89,0 224.96,0 230.03,-5.07 230.03,-10.13 230.03,-10.13 230.03,-20.27 230.03,-20.27 230.03,-25.33 224.96,-30.4 219.89,-30.4\"/><text text-anchor=\"middle\" x=\"178.42\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">unsupported</text></g><g class=\"edge\"><title>task&#45;call.asked&#45;&gt;task&#45;call.unsupported</title><path fill=\"none\" stroke=\"#59636e\" d=\"M147.7,-43.45C150.42,-41.04 153.19,-38.59 155.88,-36.2\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"157.26,-38.25 160.87,-31.77 154.01,-34.58 157.26,-38.25\"/></g></g></svg>",
   "notice": "<svg width=\"587\" height=\"451\" viewBox=\"0.00 0.00 587.00 451.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The notice chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 440.24)\"><title>notice</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-440.24 576.64,-440.24 576.64,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"431.62\" cy=\"-425.12\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>notice.reported</title><polygon fill=\"white\" stroke=\"none\" points=\"297.4,-348.2 297.4,-407.8 565.84,-407.8 565.84,-348.2 297.4,-348.2\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"297.4,-348.2 297.4,-407.8 565.84,-407.8 565.84,-348.2 297.4,-348.2\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"298.4,-392.4 298.4,-406.8 564.84,-406.8 564.84,-392.4 298.4,-392.4\"/><text x=\"402.82\" y=\"-397\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">reported</text><g><a xlink:href=\"#notice.reported%3Aalways%5BnothingMeasured%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"298.4,-378 298.4,-392.4 449.62,-392.4 449.62,-378 298.4,-378\"/><text x=\"298.4\" y=\"-380.4\" font-size=\"12.00\" fill=\"#1f2328\"> [nothingMeasured] </text></a></g><g><a xlink:href=\"#notice.reported%3Aalways%5BnothingMeasured%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"449.62,-378 449.62,-392.4 564.84,-392.4 564.84,-378 449.62,-378\"/><text x=\"449.62\" y=\"-380.4\" font-size=\"12.00\" fill=\"#59636e\"> → quiet </text></a></g><g><a xlink:href=\"#notice.reported%3Aalways%5BonlyObserving%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"298.4,-363.6 298.4,-378 449.62,-378 449.62,-363.6 298.4,-363.6\"/><text x=\"298.4\" y=\"-366\" font-size=\"12.00\" fill=\"#1f2328\"> [onlyObserving] </text></a></g><g><a xlink:href=\"#notice.reported%3Aalways%5BonlyObserving%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"449.62,-363.6 449.62,-378 564.84,-378 564.84,-363.6 449.62,-363.6\"/><text x=\"449.62\" y=\"-366\" font-size=\"12.00\" fill=\"#59636e\"> → measured </text></a></g><g><a xlink:href=\"#notice.reported%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"298.4,-349.2 298.4,-363.6 449.62,-363.6 449.62,-349.2 298.4,-349.2\"/><text x=\"298.4\" y=\"-351.6\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#notice.reported%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"449.62,-349.2 449.62,-363.6 564.84,-363.6 564.84,-349.2 449.62,-349.2\"/><text x=\"449.62\" y=\"-351.6\" font-size=\"12.00\" fill=\"#59636e\"> → measured </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;notice.reported</title><path fill=\"none\" stroke=\"#59636e\" d=\"M431.62,-420.58C431.62,-419.23 431.62,-417.56 431.62,-415.67\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"434.07,-416.02 431.62,-409.02 429.17,-416.02 434.07,-416.02\"/></g><g class=\"node\"><title>notice.measured</title><polygon fill=\"white\" stroke=\"none\" points=\"222.6,-275.6 222.6,-335.2 476.64,-335.2 476.64,-275.6 222.6,-275.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"222.6,-275.6 222.6,-335.2 476.64,-335.2 476.64,-275.6 222.6,-275.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"223.6,-319.8 223.6,-334.2 475.64,-334.2 475.64,-319.8 223.6,-319.8\"/><text x=\"320.82\" y=\"-324.4\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">measured</text><g><a xlink:href=\"#notice.measured%3Aalways%5Balerting%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"223.6,-305.4 223.6,-319.8 353.22,-319.8 353.22,-305.4 223.6,-305.4\"/><text x=\"223.6\" y=\"-307.8\" font-size=\"12.00\" fill=\"#1f2328\"> [alerting] </text></a></g><g><a xlink:href=\"#notice.measured%3Aalways%5Balerting%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"353.22,-305.4 353.22,-319.8 475.64,-319.8 475.64,-305.4 353.22,-305.4\"/><text x=\"353.22\" y=\"-307.8\" font-size=\"12.00\" fill=\"#59636e\"> → alerting </text></a></g><g><a xlink:href=\"#notice.measured%3Aalways%5BanswersAlert%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"223.6,-291 223.6,-305.4 353.22,-305.4 353.22,-291 223.6,-291\"/><text x=\"223.6\" y=\"-293.4\" font-size=\"12.00\" fill=\"#1f2328\"> [answersAlert] </text></a></g><g><a xlink:href=\"#notice.measured%3Aalways%5BanswersAlert%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"353.22,-291 353.22,-305.4 475.64,-305.4 475.64,-291 353.22,-291\"/><text x=\"353.22\" y=\"-293.4\" font-size=\"12.00\" fill=\"#59636e\"> → recovered </text></a></g><g><a xlink:href=\"#notice.measured%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"223.6,-276.6 223.6,-291 353.22,-291 353.22,-276.6 223.6,-276.6\"/><text x=\"223.6\" y=\"-279\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#notice.measured%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"353.22,-276.6 353.22,-291 475.64,-291 475.64,-276.6 353.22,-276.6\"/><text x=\"353.22\" y=\"-279\" font-size=\"12.00\" fill=\"#59636e\"> → quiet </text></a></g></g><g class=\"edge\"><title>notice.reported&#45;&gt;notice.measured</title><path fill=\"none\" stroke=\"#59636e\" d=\"M398.27,-348.28C395.27,-345.7 392.21,-343.07 389.16,-340.44\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"390.99,-338.79 384.09,-336.08 387.8,-342.5 390.99,-338.79\"/></g><g class=\"node\"><title>notice.quiet</title><path fill=\"none\" stroke=\"#59636e\" d=\"M355.15,-77.2C355.15,-77.2 316.09,-77.2 316.09,-77.2 312.35,-77.2 308.62,-73.47 308.62,-69.73 308.62,-69.73 308.62,-62.27 308.62,-62.27 308.62,-58.53 312.35,-54.8 316.09,-54.8 316.09,-54.8 355.15,-54.8 355.15,-54.8 358.89,-54.8 362.62,-58.53 362.62,-62.27 362.62,-62.27 362.62,-69.73 362.62,-69.73 362.62,-73.47 358.89,-77.2 355.15,-77.2\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M356.49,-81.2C356.49,-81.2 314.75,-81.2 314.75,-81.2 309.69,-81.2 304.62,-76.13 304.62,-71.07 304.62,-71.07 304.62,-60.93 304.62,-60.93 304.62,-55.87 309.69,-50.8 314.75,-50.8 314.75,-50.8 356.49,-50.8 356.49,-50.8 361.55,-50.8 366.62,-55.87 366.62,-60.93 366.62,-60.93 366.62,-71.07 366.62,-71.07 366.62,-76.13 361.55,-81.2 356.49,-81.2\"/><text text-anchor=\"middle\" x=\"335.62\" y=\"-62.4\" font-size=\"12.00\" fill=\"#1f2328\">quiet</text></g><g class=\"edge\"><title>notice.reported&#45;&gt;notice.quiet</title><path fill=\"none\" stroke=\"#59636e\" d=\"M480.21,-348.21C483.94,-344.28 487.19,-339.95 489.62,-335.2 516.4,-282.9 513.78,-256.56 489.62,-203 465.36,-149.2 408.12,-108.13 370.67,-85.81\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"372.05,-83.78 364.77,-82.36 369.58,-88.01 372.05,-83.78\"/></g><g class=\"node\"><title>notice.alerting</title><polygon fill=\"white\" stroke=\"none\" points=\"51,-203 51,-262.6 312.24,-262.6 312.24,-203 51,-203\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"51,-203 51,-262.6 312.24,-262.6 312.24,-203 51,-203\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"52,-247.2 52,-261.6 311.24,-261.6 311.24,-247.2 52,-247.2\"/><text x=\"152.82\" y=\"-251.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">alerting</text><g><a xlink:href=\"#notice.alerting%3Aalways%5BsaysSomethingNew%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"52,-232.8 52,-247.2 210.43,-247.2 210.43,-232.8 52,-232.8\"/><text x=\"52\" y=\"-235.2\" font-size=\"12.00\" fill=\"#1f2328\"> [saysSomethingNew] </text></a></g><g><a xlink:href=\"#notice.alerting%3Aalways%5BsaysSomethingNew%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"210.43,-232.8 210.43,-247.2 311.24,-247.2 311.24,-232.8 210.43,-232.8\"/><text x=\"210.43\" y=\"-235.2\" font-size=\"12.00\" fill=\"#59636e\"> → raised </text></a></g><g><a xlink:href=\"#notice.alerting%3Aalways%5BcooledDown%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"52,-218.4 52,-232.8 210.43,-232.8 210.43,-218.4 52,-218.4\"/><text x=\"52\" y=\"-220.8\" font-size=\"12.00\" fill=\"#1f2328\"> [cooledDown] </text></a></g><g><a xlink:href=\"#notice.alerting%3Aalways%5BcooledDown%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"210.43,-218.4 210.43,-232.8 311.24,-232.8 311.24,-218.4 210.43,-218.4\"/><text x=\"210.43\" y=\"-220.8\" font-size=\"12.00\" fill=\"#59636e\"> → raised </text></a></g><g><a xlink:href=\"#notice.alerting%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"52,-204 52,-218.4 210.43,-218.4 210.43,-204 52,-204\"/><text x=\"52\" y=\"-206.4\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#notice.alerting%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"210.43,-204 210.43,-218.4 311.24,-218.4 311.24,-204 210.43,-204\"/><text x=\"210.43\" y=\"-206.4\" font-size=\"12.00\" fill=\"#59636e\"> → quiet </text></a></g></g><g class=\"edge\"><title>notice.measured&#45;&gt;notice.alerting</title><path fill=\"none\" stroke=\"#59636e\" d=\"M281.29,-275.68C273.52,-272.42 265.57,-269.08 257.71,-265.78\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"258.69,-263.53 251.29,-263.08 256.79,-268.05 258.69,-263.53\"/></g><g class=\"edge\"><title>notice.measured&#45;&gt;notice.quiet</title><path fill=\"none\" stroke=\"#59636e\" d=\"M347.93,-275.76C345.12,-228.11 339.54,-133.49 336.97,-89.93\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"339.43,-90.04 336.58,-83.2 334.54,-90.33 339.43,-90.04\"/></g><g class=\"node\"><title>notice.recovered</title><path fill=\"none\" stroke=\"#59636e\" d=\"M465.56,-244C465.56,-244 399.68,-244 399.68,-244 395.95,-244 392.22,-240.27 392.22,-236.53 392.22,-236.53 392.22,-229.07 392.22,-229.07 392.22,-225.33 395.95,-221.6 399.68,-221.6 399.68,-221.6 465.56,-221.6 465.56,-221.6 469.29,-221.6 473.03,-225.33 473.03,-229.07 473.03,-229.07 473.03,-236.53 473.03,-236.53 473.03,-240.27 469.29,-244 465.56,-244\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M466.89,-248C466.89,-248 398.35,-248 398.35,-248 393.28,-248 388.22,-242.93 388.22,-237.87 388.22,-237.87 388.22,-227.73 388.22,-227.73 388.22,-222.67 393.28,-217.6 398.35,-217.6 398.35,-217.6 466.89,-217.6 466.89,-217.6 471.96,-217.6 477.03,-222.67 477.03,-227.73 477.03,-227.73 477.03,-237.87 477.03,-237.87 477.03,-242.93 471.96,-248 466.89,-248\"/><text text-anchor=\"middle\" x=\"432.62\" y=\"-229.2\" font-size=\"12.00\" fill=\"#1f2328\">recovered</text></g><g class=\"edge\"><title>notice.measured&#45;&gt;notice.recovered</title><path fill=\"none\" stroke=\"#59636e\" d=\"M383.38,-275.68C392.08,-268.29 401.24,-260.49 409.28,-253.66\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"410.83,-255.55 414.57,-249.15 407.65,-251.82 410.83,-255.55\"/></g><g class=\"node\"><title>notice.raised</title><polygon fill=\"white\" stroke=\"none\" points=\"0,-101.6 0,-190 261.24,-190 261.24,-101.6 0,-101.6\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,-101.6 0,-190 261.24,-190 261.24,-101.6 0,-101.6\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-174.6 1,-189 260.24,-189 260.24,-174.6 1,-174.6\"/><text x=\"109.02\" y=\"-179.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">raised</text><g><a xlink:href=\"#notice.raised%3Aalways%5BonlyObserving%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-160.2 1,-174.6 145.02,-174.6 145.02,-160.2 1,-160.2\"/><text x=\"1\" y=\"-162.6\" font-size=\"12.00\" fill=\"#1f2328\"> [onlyObserving] </text></a></g><g><a xlink:href=\"#notice.raised%3Aalways%5BonlyObserving%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"145.02,-160.2 145.02,-174.6 260.24,-174.6 260.24,-160.2 145.02,-160.2\"/><text x=\"145.02\" y=\"-162.6\" font-size=\"12.00\" fill=\"#59636e\"> → observed </text></a></g><g><a xlink:href=\"#notice.raised%3Aalways%5BbreakerTripped%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-145.8 1,-160.2 145.02,-160.2 145.02,-145.8 1,-145.8\"/><text x=\"1\" y=\"-148.2\" font-size=\"12.00\" fill=\"#1f2328\"> [breakerTripped] </text></a></g><g><a xlink:href=\"#notice.raised%3Aalways%5BbreakerTripped%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"145.02,-145.8 145.02,-160.2 260.24,-160.2 260.24,-145.8 145.02,-145.8\"/><text x=\"145.02\" y=\"-148.2\" font-size=\"12.00\" fill=\"#59636e\"> → quiet </text></a></g><g><a xlink:href=\"#notice.raised%3Aalways%5BwindowFull%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-131.4 1,-145.8 145.02,-145.8 145.02,-131.4 1,-131.4\"/><text x=\"1\" y=\"-133.8\" font-size=\"12.00\" fill=\"#1f2328\"> [windowFull] </text></a></g><g><a xlink:href=\"#notice.raised%3Aalways%5BwindowFull%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"145.02,-131.4 145.02,-145.8 260.24,-145.8 260.24,-131.4 145.02,-131.4\"/><text x=\"145.02\" y=\"-133.8\" font-size=\"12.00\" fill=\"#59636e\"> → noticed </text></a></g><g><a xlink:href=\"#notice.raised%3Aalways%5Bbreached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-117 1,-131.4 145.02,-131.4 145.02,-117 1,-117\"/><text x=\"1\" y=\"-119.4\" font-size=\"12.00\" fill=\"#1f2328\"> [breached] </text></a></g><g><a xlink:href=\"#notice.raised%3Aalways%5Bbreached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"145.02,-117 145.02,-131.4 260.24,-131.4 260.24,-117 145.02,-117\"/><text x=\"145.02\" y=\"-119.4\" font-size=\"12.00\" fill=\"#59636e\"> → noticed </text></a></g><g><a xlink:href=\"#notice.raised%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-102.6 1,-117 145.02,-117 145.02,-102.6 1,-102.6\"/><text x=\"1\" y=\"-105\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#notice.raised%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"145.02,-102.6 145.02,-117 260.24,-117 260.24,-102.6 145.02,-102.6\"/><text x=\"145.02\" y=\"-105\" font-size=\"12.00\" fill=\"#59636e\"> → noticed </text></a></g></g><g class=\"edge\"><title>notice.alerting&#45;&gt;notice.raised</title><path fill=\"none\" stroke=\"#59636e\" d=\"M164.35,-203.02C163.16,-201.04 161.94,-199 160.71,-196.95\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"162.96,-195.93 157.25,-191.19 158.76,-198.45 162.96,-195.93\"/></g><g class=\"edge\"><title>notice.alerting&#45;&gt;notice.quiet</title><path fill=\"none\" stroke=\"#59636e\" d=\"M256.77,-203.12C262.83,-199.22 268.56,-194.86 273.62,-190 303.04,-161.75 320.78,-116.55 329.34,-89.52\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"331.67,-90.29 331.36,-82.88 326.98,-88.86 331.67,-90.29\"/></g><g class=\"node\"><title>notice.observed</title><polygon fill=\"white\" stroke=\"none\" points=\"4.2,-43.4 4.2,-88.6 215.04,-88.6 215.04,-43.4 4.2,-43.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"4.2,-43.4 4.2,-88.6 215.04,-88.6 215.04,-43.4 4.2,-43.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"5.2,-73.2 5.2,-87.6 214.04,-87.6 214.04,-73.2 5.2,-73.2\"/><text x=\"80.82\" y=\"-77.8\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">observed</text><g><a xlink:href=\"#notice.observed%3Aalways%5Bbreached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"5.2,-58.8 5.2,-73.2 106.02,-73.2 106.02,-58.8 5.2,-58.8\"/><text x=\"5.2\" y=\"-61.2\" font-size=\"12.00\" fill=\"#1f2328\"> [breached] </text></a></g><g><a xlink:href=\"#notice.observed%3Aalways%5Bbreached%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"106.02,-58.8 106.02,-73.2 214.04,-73.2 214.04,-58.8 106.02,-58.8\"/><text x=\"106.02\" y=\"-61.2\" font-size=\"12.00\" fill=\"#59636e\"> → noticed </text></a></g><g><a xlink:href=\"#notice.observed%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"5.2,-44.4 5.2,-58.8 106.02,-58.8 106.02,-44.4 5.2,-44.4\"/><text x=\"5.2\" y=\"-46.8\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#notice.observed%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"106.02,-44.4 106.02,-58.8 214.04,-58.8 214.04,-44.4 106.02,-44.4\"/><text x=\"106.02\" y=\"-46.8\" font-size=\"12.00\" fill=\"#59636e\"> → noticed </text></a></g></g><g class=\"edge\"><title>notice.raised&#45;&gt;notice.observed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M119.02,-101.8C118.51,-99.92 118,-98.05 117.5,-96.21\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"119.98,-95.97 115.79,-89.85 115.25,-97.25 119.98,-95.97\"/></g><g class=\"node\"><title>notice.noticed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M206.36,-26.4C206.36,-26.4 154.88,-26.4 154.88,-26.4 151.15,-26.4 147.42,-22.67 147.42,-18.93 147.42,-18.93 147.42,-11.47 147.42,-11.47 147.42,-7.73 151.15,-4 154.88,-4 154.88,-4 206.36,-4 206.36,-4 210.09,-4 213.83,-7.73 213.83,-11.47 213.83,-11.47 213.83,-18.93 213.83,-18.93 213.83,-22.67 210.09,-26.4 206.36,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M207.69,-30.4C207.69,-30.4 153.55,-30.4 153.55,-30.4 148.48,-30.4 143.42,-25.33 143.42,-20.27 143.42,-20.27 143.42,-10.13 143.42,-10.13 143.42,-5.07 148.48,0 153.55,0 153.55,0 207.69,0 207.69,0 212.76,0 217.83,-5.07 217.83,-10.13 217.83,-10.13 217.83,-20.27 217.83,-20.27 217.83,-25.33 212.76,-30.4 207.69,-30.4\"/><text text-anchor=\"middle\" x=\"180.62\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">noticed</text></g><g class=\"edge\"><title>notice.raised&#45;&gt;notice.noticed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M217.92,-101.71C221.61,-97.68 224.9,-93.32 227.62,-88.6 237.65,-71.19 237.66,-60.8 227.62,-43.4 226.07,-40.71 224.14,-38.26 221.95,-36.04\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"223.72,-34.33 216.81,-31.65 220.54,-38.05 223.72,-34.33\"/></g><g class=\"edge\"><title>notice.raised&#45;&gt;notice.quiet</title><path fill=\"none\" stroke=\"#59636e\" d=\"M244.21,-101.69C263.09,-94.53 281.46,-87.55 296.73,-81.76\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"297.32,-84.16 302.99,-79.38 295.58,-79.58 297.32,-84.16\"/></g><g class=\"edge\"><title>notice.observed&#45;&gt;notice.noticed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M140.97,-43.45C144.87,-40.77 148.84,-38.05 152.68,-35.4\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"153.8,-37.61 158.18,-31.62 151.02,-33.57 153.8,-37.61\"/></g></g></svg>",
   "episode": "<svg width=\"543\" height=\"305\" viewBox=\"0.00 0.00 543.00 305.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The episode chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 294.44)\"><title>episode</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-294.44 531.84,-294.44 531.84,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"353.04\" cy=\"-279.32\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>episode.due</title><polygon fill=\"white\" stroke=\"none\" points=\"236.82,-216.8 236.82,-262 469.25,-262 469.25,-216.8 236.82,-216.8\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"236.82,-216.8 236.82,-262 469.25,-262 469.25,-216.8 236.82,-216.8\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"237.82,-246.6 237.82,-261 468.25,-261 468.25,-246.6 237.82,-246.6\"/><text x=\"342.23\" y=\"-251.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">due</text><g><a xlink:href=\"#episode.due%3Aalways%5BnothingToDo%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"237.82,-232.2 237.82,-246.6 360.24,-246.6 360.24,-232.2 237.82,-232.2\"/><text x=\"237.82\" y=\"-234.6\" font-size=\"12.00\" fill=\"#1f2328\"> [nothingToDo] </text></a></g><g><a xlink:href=\"#episode.due%3Aalways%5BnothingToDo%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"360.24,-232.2 360.24,-246.6 468.25,-246.6 468.25,-232.2 360.24,-232.2\"/><text x=\"360.24\" y=\"-234.6\" font-size=\"12.00\" fill=\"#59636e\"> → idle </text></a></g><g><a xlink:href=\"#episode.due%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"237.82,-217.8 237.82,-232.2 360.24,-232.2 360.24,-217.8 237.82,-217.8\"/><text x=\"237.82\" y=\"-220.2\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#episode.due%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"360.24,-217.8 360.24,-232.2 468.25,-232.2 468.25,-217.8 360.24,-217.8\"/><text x=\"360.24\" y=\"-220.2\" font-size=\"12.00\" fill=\"#59636e\"> → working </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;episode.due</title><path fill=\"none\" stroke=\"#59636e\" d=\"M353.04,-274.55C353.04,-273.27 353.04,-271.72 353.04,-270.01\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"355.49,-270.18 353.04,-263.18 350.59,-270.18 355.49,-270.18\"/></g><g class=\"node\"><title>episode.working</title><polygon fill=\"white\" stroke=\"none\" points=\"0,-43.4 0,-203.8 434.07,-203.8 434.07,-43.4 0,-43.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,-43.4 0,-203.8 434.07,-203.8 434.07,-43.4 0,-43.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-188.4 1,-202.8 433.07,-202.8 433.07,-188.4 1,-188.4\"/><text x=\"191.83\" y=\"-193\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">working</text><g><a xlink:href=\"#episode.working%3Arule.proposed%5BhasCandidate%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-174 1,-188.4 310.65,-188.4 310.65,-174 1,-174\"/><text x=\"1\" y=\"-176.4\" font-size=\"12.00\" fill=\"#1f2328\"> rule.proposed [hasCandidate] </text></a></g><g><a xlink:href=\"#episode.working%3Arule.proposed%5BhasCandidate%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"310.65,-174 310.65,-188.4 433.07,-188.4 433.07,-174 310.65,-174\"/><text x=\"310.65\" y=\"-176.4\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#episode.working%3Arule.proposed%5BalreadySaid%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-159.6 1,-174 310.65,-174 310.65,-159.6 1,-159.6\"/><text x=\"1\" y=\"-162\" font-size=\"12.00\" fill=\"#1f2328\">   [alreadySaid] </text></a></g><g><a xlink:href=\"#episode.working%3Arule.proposed%5BalreadySaid%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"310.65,-159.6 310.65,-174 433.07,-174 433.07,-159.6 310.65,-159.6\"/><text x=\"310.65\" y=\"-162\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#episode.working%3Arule.proposed\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-145.2 1,-159.6 310.65,-159.6 310.65,-145.2 1,-145.2\"/><text x=\"1\" y=\"-147.6\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#episode.working%3Arule.proposed\"><polygon fill=\"white\" stroke=\"none\" points=\"310.65,-145.2 310.65,-159.6 433.07,-159.6 433.07,-145.2 310.65,-145.2\"/><text x=\"310.65\" y=\"-147.6\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#episode.working%3Anotice.acknowledged%5BnamesOwnCandidate%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-130.8 1,-145.2 310.65,-145.2 310.65,-130.8 1,-130.8\"/><text x=\"1\" y=\"-133.2\" font-size=\"12.00\" fill=\"#1f2328\"> notice.acknowledged [namesOwnCandidate] </text></a></g><g><a xlink:href=\"#episode.working%3Anotice.acknowledged%5BnamesOwnCandidate%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"310.65,-130.8 310.65,-145.2 433.07,-145.2 433.07,-130.8 310.65,-130.8\"/><text x=\"310.65\" y=\"-133.2\" font-size=\"12.00\" fill=\"#59636e\"> → resolved </text></a></g><g><a xlink:href=\"#episode.working%3Anotice.acknowledged\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-116.4 1,-130.8 310.65,-130.8 310.65,-116.4 1,-116.4\"/><text x=\"1\" y=\"-118.8\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#episode.working%3Anotice.acknowledged\"><polygon fill=\"white\" stroke=\"none\" points=\"310.65,-116.4 310.65,-130.8 433.07,-130.8 433.07,-116.4 310.65,-116.4\"/><text x=\"310.65\" y=\"-118.8\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#episode.working%3Anotice.resolved%5BhasCandidate%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-102 1,-116.4 310.65,-116.4 310.65,-102 1,-102\"/><text x=\"1\" y=\"-104.4\" font-size=\"12.00\" fill=\"#1f2328\"> notice.resolved [hasCandidate] </text></a></g><g><a xlink:href=\"#episode.working%3Anotice.resolved%5BhasCandidate%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"310.65,-102 310.65,-116.4 433.07,-116.4 433.07,-102 310.65,-102\"/><text x=\"310.65\" y=\"-104.4\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#episode.working%3Anotice.resolved%5BwellFounded%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-87.6 1,-102 310.65,-102 310.65,-87.6 1,-87.6\"/><text x=\"1\" y=\"-90\" font-size=\"12.00\" fill=\"#1f2328\">   [wellFounded] </text></a></g><g><a xlink:href=\"#episode.working%3Anotice.resolved%5BwellFounded%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"310.65,-87.6 310.65,-102 433.07,-102 433.07,-87.6 310.65,-87.6\"/><text x=\"310.65\" y=\"-90\" font-size=\"12.00\" fill=\"#59636e\"> → resolved </text></a></g><g><a xlink:href=\"#episode.working%3Anotice.resolved\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-73.2 1,-87.6 310.65,-87.6 310.65,-73.2 1,-73.2\"/><text x=\"1\" y=\"-75.6\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#episode.working%3Anotice.resolved\"><polygon fill=\"white\" stroke=\"none\" points=\"310.65,-73.2 310.65,-87.6 433.07,-87.6 433.07,-73.2 310.65,-73.2\"/><text x=\"310.65\" y=\"-75.6\" font-size=\"12.00\" fill=\"#59636e\"> stays </text></a></g><g><a xlink:href=\"#episode.working%3Aagent.ended%5BlastAttempt%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-58.8 1,-73.2 310.65,-73.2 310.65,-58.8 1,-58.8\"/><text x=\"1\" y=\"-61.2\" font-size=\"12.00\" fill=\"#1f2328\"> agent.ended [lastAttempt] </text></a></g><g><a xlink:href=\"#episode.working%3Aagent.ended%5BlastAttempt%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"310.65,-58.8 310.65,-73.2 433.07,-73.2 433.07,-58.8 310.65,-58.8\"/><text x=\"310.65\" y=\"-61.2\" font-size=\"12.00\" fill=\"#59636e\"> → abandoned </text></a></g><g><a xlink:href=\"#episode.working%3Aagent.ended\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-44.4 1,-58.8 310.65,-58.8 310.65,-44.4 1,-44.4\"/><text x=\"1\" y=\"-46.8\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#episode.working%3Aagent.ended\"><polygon fill=\"white\" stroke=\"none\" points=\"310.65,-44.4 310.65,-58.8 433.07,-58.8 433.07,-44.4 310.65,-44.4\"/><text x=\"310.65\" y=\"-46.8\" font-size=\"12.00\" fill=\"#59636e\"> → postponed </text></a></g></g><g class=\"edge\"><title>episode.due&#45;&gt;episode.working</title><path fill=\"none\" stroke=\"#59636e\" d=\"M327.45,-217C324.5,-214.52 321.37,-211.9 318.1,-209.17\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"319.77,-207.37 312.83,-204.76 316.62,-211.13 319.77,-207.37\"/></g><g class=\"node\"><title>episode.idle</title><path fill=\"none\" stroke=\"#59636e\" d=\"M509.57,-134.8C509.57,-134.8 470.5,-134.8 470.5,-134.8 466.77,-134.8 463.04,-131.07 463.04,-127.33 463.04,-127.33 463.04,-119.87 463.04,-119.87 463.04,-116.13 466.77,-112.4 470.5,-112.4 470.5,-112.4 509.57,-112.4 509.57,-112.4 513.3,-112.4 517.04,-116.13 517.04,-119.87 517.04,-119.87 517.04,-127.33 517.04,-127.33 517.04,-131.07 513.3,-134.8 509.57,-134.8\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M510.9,-138.8C510.9,-138.8 469.17,-138.8 469.17,-138.8 464.1,-138.8 459.04,-133.73 459.04,-128.67 459.04,-128.67 459.04,-118.53 459.04,-118.53 459.04,-113.47 464.1,-108.4 469.17,-108.4 469.17,-108.4 510.9,-108.4 510.9,-108.4 515.97,-108.4 521.04,-113.47 521.04,-118.53 521.04,-118.53 521.04,-128.67 521.04,-128.67 521.04,-133.73 515.97,-138.8 510.9,-138.8\"/><text text-anchor=\"middle\" x=\"490.04\" y=\"-120\" font-size=\"12.00\" fill=\"#1f2328\">idle</text></g><g class=\"edge\"><title>episode.due&#45;&gt;episode.idle</title><path fill=\"none\" stroke=\"#59636e\" d=\"M427.75,-216.81C434.67,-213.11 441.25,-208.81 447.04,-203.8 464.58,-188.62 476.23,-164.45 482.92,-146.8\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"485.08,-148.05 485.14,-140.63 480.47,-146.39 485.08,-148.05\"/></g><g class=\"node\"><title>episode.resolved</title><path fill=\"none\" stroke=\"#59636e\" d=\"M136.37,-26.4C136.37,-26.4 77.7,-26.4 77.7,-26.4 73.96,-26.4 70.23,-22.67 70.23,-18.93 70.23,-18.93 70.23,-11.47 70.23,-11.47 70.23,-7.73 73.96,-4 77.7,-4 77.7,-4 136.37,-4 136.37,-4 140.11,-4 143.84,-7.73 143.84,-11.47 143.84,-11.47 143.84,-18.93 143.84,-18.93 143.84,-22.67 140.11,-26.4 136.37,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M137.71,-30.4C137.71,-30.4 76.36,-30.4 76.36,-30.4 71.3,-30.4 66.23,-25.33 66.23,-20.27 66.23,-20.27 66.23,-10.13 66.23,-10.13 66.23,-5.07 71.3,0 76.36,0 76.36,0 137.71,0 137.71,0 142.77,0 147.84,-5.07 147.84,-10.13 147.84,-10.13 147.84,-20.27 147.84,-20.27 147.84,-25.33 142.77,-30.4 137.71,-30.4\"/><text text-anchor=\"middle\" x=\"107.04\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">resolved</text></g><g class=\"edge\"><title>episode.working&#45;&gt;episode.resolved</title><path fill=\"none\" stroke=\"#59636e\" d=\"M135.36,-43.6C132.81,-41.13 130.35,-38.76 128.03,-36.51\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"130.04,-35.05 123.31,-31.94 126.64,-38.57 130.04,-35.05\"/></g><g class=\"node\"><title>episode.postponed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M249.97,-26.4C249.97,-26.4 184.1,-26.4 184.1,-26.4 180.36,-26.4 176.63,-22.67 176.63,-18.93 176.63,-18.93 176.63,-11.47 176.63,-11.47 176.63,-7.73 180.36,-4 184.1,-4 184.1,-4 249.97,-4 249.97,-4 253.71,-4 257.44,-7.73 257.44,-11.47 257.44,-11.47 257.44,-18.93 257.44,-18.93 257.44,-22.67 253.71,-26.4 249.97,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M251.31,-30.4C251.31,-30.4 182.76,-30.4 182.76,-30.4 177.7,-30.4 172.63,-25.33 172.63,-20.27 172.63,-20.27 172.63,-10.13 172.63,-10.13 172.63,-5.07 177.7,0 182.76,0 182.76,0 251.31,0 251.31,0 256.37,0 261.44,-5.07 261.44,-10.13 261.44,-10.13 261.44,-20.27 261.44,-20.27 261.44,-25.33 256.37,-30.4 251.31,-30.4\"/><text text-anchor=\"middle\" x=\"217.04\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">postponed</text></g><g class=\"edge\"><title>episode.working&#45;&gt;episode.postponed</title><path fill=\"none\" stroke=\"#59636e\" d=\"M217.04,-43.6C217.04,-42.15 217.04,-40.73 217.04,-39.35\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"219.49,-39.4 217.04,-32.4 214.59,-39.4 219.49,-39.4\"/></g><g class=\"node\"><title>episode.abandoned</title><path fill=\"none\" stroke=\"#59636e\" d=\"M363.97,-26.4C363.97,-26.4 298.1,-26.4 298.1,-26.4 294.36,-26.4 290.63,-22.67 290.63,-18.93 290.63,-18.93 290.63,-11.47 290.63,-11.47 290.63,-7.73 294.36,-4 298.1,-4 298.1,-4 363.97,-4 363.97,-4 367.71,-4 371.44,-7.73 371.44,-11.47 371.44,-11.47 371.44,-18.93 371.44,-18.93 371.44,-22.67 367.71,-26.4 363.97,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M365.31,-30.4C365.31,-30.4 296.76,-30.4 296.76,-30.4 291.7,-30.4 286.63,-25.33 286.63,-20.27 286.63,-20.27 286.63,-10.13 286.63,-10.13 286.63,-5.07 291.7,0 296.76,0 296.76,0 365.31,0 365.31,0 370.37,0 375.44,-5.07 375.44,-10.13 375.44,-10.13 375.44,-20.27 375.44,-20.27 375.44,-25.33 370.37,-30.4 365.31,-30.4\"/><text text-anchor=\"middle\" x=\"331.04\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">abandoned</text></g><g class=\"edge\"><title>episode.working&#45;&gt;episode.abandoned</title><path fill=\"none\" stroke=\"#59636e\" d=\"M301.68,-43.6C304.33,-41.13 306.87,-38.76 309.27,-36.51\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"310.74,-38.49 314.19,-31.92 307.4,-34.91 310.74,-38.49\"/></g></g></svg>",
   "rule": "<svg width=\"668\" height=\"320\" viewBox=\"0.00 0.00 668.00 320.00\" xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"><title>The rule chart</title><g class=\"graph\" transform=\"scale(1 1) rotate(0) translate(10.8 309.44)\"><title>rule</title><polygon fill=\"white\" stroke=\"none\" points=\"-10.8,10.8 -10.8,-309.44 657.03,-309.44 657.03,10.8 -10.8,10.8\"/><g class=\"node\"><title>start</title><ellipse fill=\"#1f2328\" stroke=\"#1f2328\" cx=\"358.83\" cy=\"-294.32\" rx=\"4.32\" ry=\"4.32\"/></g><g class=\"node\"><title>rule.candidate</title><polygon fill=\"white\" stroke=\"none\" points=\"228.2,-203 228.2,-277 489.45,-277 489.45,-203 228.2,-203\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"228.2,-203 228.2,-277 489.45,-277 489.45,-203 228.2,-203\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"229.2,-261.6 229.2,-276 488.45,-276 488.45,-261.6 229.2,-261.6\"/><text x=\"326.42\" y=\"-266.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">candidate</text><g><a xlink:href=\"#rule.candidate%3Aalways%5BonlyObserving%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"229.2,-247.2 229.2,-261.6 366.03,-261.6 366.03,-247.2 229.2,-247.2\"/><text x=\"229.2\" y=\"-249.6\" font-size=\"12.00\" fill=\"#1f2328\"> [onlyObserving] </text></a></g><g><a xlink:href=\"#rule.candidate%3Aalways%5BonlyObserving%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"366.03,-247.2 366.03,-261.6 488.45,-261.6 488.45,-247.2 366.03,-247.2\"/><text x=\"366.03\" y=\"-249.6\" font-size=\"12.00\" fill=\"#59636e\"> → untouched </text></a></g><g><a xlink:href=\"#rule.candidate%3Aalways%5BnoReplayLeft%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"229.2,-232.8 229.2,-247.2 366.03,-247.2 366.03,-232.8 229.2,-232.8\"/><text x=\"229.2\" y=\"-235.2\" font-size=\"12.00\" fill=\"#1f2328\"> [noReplayLeft] </text></a></g><g><a xlink:href=\"#rule.candidate%3Aalways%5BnoReplayLeft%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"366.03,-232.8 366.03,-247.2 488.45,-247.2 488.45,-232.8 366.03,-232.8\"/><text x=\"366.03\" y=\"-235.2\" font-size=\"12.00\" fill=\"#59636e\"> → trial </text></a></g><g><a xlink:href=\"#rule.candidate%3Aalways%5BoutOfTime%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"229.2,-218.4 229.2,-232.8 366.03,-232.8 366.03,-218.4 229.2,-218.4\"/><text x=\"229.2\" y=\"-220.8\" font-size=\"12.00\" fill=\"#1f2328\"> [outOfTime] </text></a></g><g><a xlink:href=\"#rule.candidate%3Aalways%5BoutOfTime%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"366.03,-218.4 366.03,-232.8 488.45,-232.8 488.45,-218.4 366.03,-218.4\"/><text x=\"366.03\" y=\"-220.8\" font-size=\"12.00\" fill=\"#59636e\"> → trial </text></a></g><g><a xlink:href=\"#rule.candidate%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"229.2,-204 229.2,-218.4 366.03,-218.4 366.03,-204 229.2,-204\"/><text x=\"229.2\" y=\"-206.4\" font-size=\"12.00\" fill=\"#1f2328\"> else </text></a></g><g><a xlink:href=\"#rule.candidate%3Aalways\"><polygon fill=\"white\" stroke=\"none\" points=\"366.03,-204 366.03,-218.4 488.45,-218.4 488.45,-204 366.03,-204\"/><text x=\"366.03\" y=\"-206.4\" font-size=\"12.00\" fill=\"#59636e\"> → replaying </text></a></g></g><g class=\"edge\"><title>start&#45;&gt;rule.candidate</title><path fill=\"none\" stroke=\"#59636e\" d=\"M358.83,-289.56C358.83,-288.34 358.83,-286.87 358.83,-285.21\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"361.28,-285.42 358.83,-278.42 356.38,-285.42 361.28,-285.42\"/></g><g class=\"node\"><title>rule.replaying</title><polygon fill=\"white\" stroke=\"none\" points=\"185,-116 185,-190 532.65,-190 532.65,-116 185,-116\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"185,-116 185,-190 532.65,-190 532.65,-116 185,-116\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"186,-174.6 186,-189 531.65,-189 531.65,-174.6 186,-174.6\"/><text x=\"326.42\" y=\"-179.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">replaying</text><g><a xlink:href=\"#rule.replaying%3Areplayed%5BmadeSomethingWorse%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"186,-160.2 186,-174.6 423.64,-174.6 423.64,-160.2 186,-160.2\"/><text x=\"186\" y=\"-162.6\" font-size=\"12.00\" fill=\"#1f2328\"> replayed [madeSomethingWorse] </text></a></g><g><a xlink:href=\"#rule.replaying%3Areplayed%5BmadeSomethingWorse%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"423.64,-160.2 423.64,-174.6 531.65,-174.6 531.65,-160.2 423.64,-160.2\"/><text x=\"423.64\" y=\"-162.6\" font-size=\"12.00\" fill=\"#59636e\"> → retired </text></a></g><g><a xlink:href=\"#rule.replaying%3Areplayed%5BmendedAFailure%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"186,-145.8 186,-160.2 423.64,-160.2 423.64,-145.8 186,-145.8\"/><text x=\"186\" y=\"-148.2\" font-size=\"12.00\" fill=\"#1f2328\">   [mendedAFailure] </text></a></g><g><a xlink:href=\"#rule.replaying%3Areplayed%5BmendedAFailure%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"423.64,-145.8 423.64,-160.2 531.65,-160.2 531.65,-145.8 423.64,-145.8\"/><text x=\"423.64\" y=\"-148.2\" font-size=\"12.00\" fill=\"#59636e\"> → active </text></a></g><g><a xlink:href=\"#rule.replaying%3Areplayed%5BfailureWasJudged%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"186,-131.4 186,-145.8 423.64,-145.8 423.64,-131.4 186,-131.4\"/><text x=\"186\" y=\"-133.8\" font-size=\"12.00\" fill=\"#1f2328\">   [failureWasJudged] </text></a></g><g><a xlink:href=\"#rule.replaying%3Areplayed%5BfailureWasJudged%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"423.64,-131.4 423.64,-145.8 531.65,-145.8 531.65,-131.4 423.64,-131.4\"/><text x=\"423.64\" y=\"-133.8\" font-size=\"12.00\" fill=\"#59636e\"> → retired </text></a></g><g><a xlink:href=\"#rule.replaying%3Areplayed\"><polygon fill=\"white\" stroke=\"none\" points=\"186,-117 186,-131.4 423.64,-131.4 423.64,-117 186,-117\"/><text x=\"186\" y=\"-119.4\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#rule.replaying%3Areplayed\"><polygon fill=\"white\" stroke=\"none\" points=\"423.64,-117 423.64,-131.4 531.65,-131.4 531.65,-117 423.64,-117\"/><text x=\"423.64\" y=\"-119.4\" font-size=\"12.00\" fill=\"#59636e\"> → trial </text></a></g></g><g class=\"edge\"><title>rule.candidate&#45;&gt;rule.replaying</title><path fill=\"none\" stroke=\"#59636e\" d=\"M358.83,-203.44C358.83,-201.77 358.83,-200.09 358.83,-198.4\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"361.28,-198.47 358.83,-191.47 356.38,-198.47 361.28,-198.47\"/></g><g class=\"node\"><title>rule.trial</title><polygon fill=\"white\" stroke=\"none\" points=\"0,-43.4 0,-103 311.65,-103 311.65,-43.4 0,-43.4\"/><polygon fill=\"none\" stroke=\"#59636e\" points=\"0,-43.4 0,-103 311.65,-103 311.65,-43.4 0,-43.4\"/><polygon fill=\"#d6e8fb\" stroke=\"none\" points=\"1,-87.6 1,-102 310.65,-102 310.65,-87.6 1,-87.6\"/><text x=\"137.82\" y=\"-92.2\" font-weight=\"bold\" font-size=\"12.00\" fill=\"#1f2328\">trial</text><g><a xlink:href=\"#rule.trial%3Atallied%5BtooFewSessions%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-73.2 1,-87.6 202.63,-87.6 202.63,-73.2 1,-73.2\"/><text x=\"1\" y=\"-75.6\" font-size=\"12.00\" fill=\"#1f2328\"> tallied [tooFewSessions] </text></a></g><g><a xlink:href=\"#rule.trial%3Atallied%5BtooFewSessions%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"202.63,-73.2 202.63,-87.6 310.65,-87.6 310.65,-73.2 202.63,-73.2\"/><text x=\"202.63\" y=\"-75.6\" font-size=\"12.00\" fill=\"#59636e\"> → pending </text></a></g><g><a xlink:href=\"#rule.trial%3Atallied%5BdidBetter%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-58.8 1,-73.2 202.63,-73.2 202.63,-58.8 1,-58.8\"/><text x=\"1\" y=\"-61.2\" font-size=\"12.00\" fill=\"#1f2328\">   [didBetter] </text></a></g><g><a xlink:href=\"#rule.trial%3Atallied%5BdidBetter%5D\"><polygon fill=\"white\" stroke=\"none\" points=\"202.63,-58.8 202.63,-73.2 310.65,-73.2 310.65,-58.8 202.63,-58.8\"/><text x=\"202.63\" y=\"-61.2\" font-size=\"12.00\" fill=\"#59636e\"> → active </text></a></g><g><a xlink:href=\"#rule.trial%3Atallied\"><polygon fill=\"white\" stroke=\"none\" points=\"1,-44.4 1,-58.8 202.63,-58.8 202.63,-44.4 1,-44.4\"/><text x=\"1\" y=\"-46.8\" font-size=\"12.00\" fill=\"#1f2328\">   else </text></a></g><g><a xlink:href=\"#rule.trial%3Atallied\"><polygon fill=\"white\" stroke=\"none\" points=\"202.63,-44.4 202.63,-58.8 310.65,-58.8 310.65,-44.4 202.63,-44.4\"/><text x=\"202.63\" y=\"-46.8\" font-size=\"12.00\" fill=\"#59636e\"> → retired </text></a></g></g><g class=\"edge\"><title>rule.candidate&#45;&gt;rule.trial</title><path fill=\"none\" stroke=\"#59636e\" d=\"M228.59,-215.49C203.23,-208.48 181.73,-199.96 172.83,-190 153.9,-168.84 150.57,-136.28 151.45,-111.08\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"153.88,-111.47 151.81,-104.35 148.99,-111.21 153.88,-111.47\"/></g><g class=\"node\"><title>rule.untouched</title><path fill=\"none\" stroke=\"#59636e\" d=\"M634.76,-164.2C634.76,-164.2 568.89,-164.2 568.89,-164.2 565.15,-164.2 561.42,-160.47 561.42,-156.73 561.42,-156.73 561.42,-149.27 561.42,-149.27 561.42,-145.53 565.15,-141.8 568.89,-141.8 568.89,-141.8 634.76,-141.8 634.76,-141.8 638.5,-141.8 642.23,-145.53 642.23,-149.27 642.23,-149.27 642.23,-156.73 642.23,-156.73 642.23,-160.47 638.5,-164.2 634.76,-164.2\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M636.1,-168.2C636.1,-168.2 567.55,-168.2 567.55,-168.2 562.49,-168.2 557.42,-163.13 557.42,-158.07 557.42,-158.07 557.42,-147.93 557.42,-147.93 557.42,-142.87 562.49,-137.8 567.55,-137.8 567.55,-137.8 636.1,-137.8 636.1,-137.8 641.16,-137.8 646.23,-142.87 646.23,-147.93 646.23,-147.93 646.23,-158.07 646.23,-158.07 646.23,-163.13 641.16,-168.2 636.1,-168.2\"/><text text-anchor=\"middle\" x=\"601.83\" y=\"-149.4\" font-size=\"12.00\" fill=\"#1f2328\">untouched</text></g><g class=\"edge\"><title>rule.candidate&#45;&gt;rule.untouched</title><path fill=\"none\" stroke=\"#59636e\" d=\"M489.13,-210.13C508.14,-204.35 527.22,-197.66 544.83,-190 555.16,-185.5 565.78,-179.3 575.01,-173.31\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"576.37,-175.35 580.83,-169.42 573.64,-171.27 576.37,-175.35\"/></g><g class=\"edge\"><title>rule.replaying&#45;&gt;rule.trial</title><path fill=\"none\" stroke=\"#59636e\" d=\"M265.05,-116.06C256.3,-112.71 247.47,-109.32 238.83,-106.01\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"239.78,-103.75 232.37,-103.54 238.03,-108.33 239.78,-103.75\"/></g><g class=\"node\"><title>rule.active</title><path fill=\"none\" stroke=\"#59636e\" d=\"M409.96,-26.4C409.96,-26.4 365.69,-26.4 365.69,-26.4 361.96,-26.4 358.22,-22.67 358.22,-18.93 358.22,-18.93 358.22,-11.47 358.22,-11.47 358.22,-7.73 361.96,-4 365.69,-4 365.69,-4 409.96,-4 409.96,-4 413.7,-4 417.43,-7.73 417.43,-11.47 417.43,-11.47 417.43,-18.93 417.43,-18.93 417.43,-22.67 413.7,-26.4 409.96,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M411.3,-30.4C411.3,-30.4 364.36,-30.4 364.36,-30.4 359.29,-30.4 354.22,-25.33 354.22,-20.27 354.22,-20.27 354.22,-10.13 354.22,-10.13 354.22,-5.07 359.29,0 364.36,0 364.36,0 411.3,0 411.3,0 416.36,0 421.43,-5.07 421.43,-10.13 421.43,-10.13 421.43,-20.27 421.43,-20.27 421.43,-25.33 416.36,-30.4 411.3,-30.4\"/><text text-anchor=\"middle\" x=\"387.83\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">active</text></g><g class=\"edge\"><title>rule.replaying&#45;&gt;rule.active</title><path fill=\"none\" stroke=\"#59636e\" d=\"M366.44,-116.32C371.7,-91.73 378.51,-59.81 383.02,-38.69\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"385.36,-39.47 384.43,-32.11 380.57,-38.44 385.36,-39.47\"/></g><g class=\"node\"><title>rule.retired</title><path fill=\"none\" stroke=\"#59636e\" d=\"M305.56,-26.4C305.56,-26.4 254.09,-26.4 254.09,-26.4 250.35,-26.4 246.62,-22.67 246.62,-18.93 246.62,-18.93 246.62,-11.47 246.62,-11.47 246.62,-7.73 250.35,-4 254.09,-4 254.09,-4 305.56,-4 305.56,-4 309.3,-4 313.03,-7.73 313.03,-11.47 313.03,-11.47 313.03,-18.93 313.03,-18.93 313.03,-22.67 309.3,-26.4 305.56,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M306.9,-30.4C306.9,-30.4 252.75,-30.4 252.75,-30.4 247.69,-30.4 242.62,-25.33 242.62,-20.27 242.62,-20.27 242.62,-10.13 242.62,-10.13 242.62,-5.07 247.69,0 252.75,0 252.75,0 306.9,0 306.9,0 311.96,0 317.03,-5.07 317.03,-10.13 317.03,-10.13 317.03,-20.27 317.03,-20.27 317.03,-25.33 311.96,-30.4 306.9,-30.4\"/><text text-anchor=\"middle\" x=\"279.83\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">retired</text></g><g class=\"edge\"><title>rule.replaying&#45;&gt;rule.retired</title><path fill=\"none\" stroke=\"#59636e\" d=\"M353.76,-116.01C349.08,-93.29 340.25,-64.38 323.83,-43.4 321.71,-40.7 319.24,-38.19 316.57,-35.89\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"318.31,-34.13 311.27,-31.81 315.32,-38.02 318.31,-34.13\"/></g><g class=\"edge\"><title>rule.trial&#45;&gt;rule.active</title><path fill=\"none\" stroke=\"#59636e\" d=\"M275.65,-43.49C293.81,-39.12 312.31,-34.65 329.83,-30.4 334.92,-29.17 340.26,-27.86 345.55,-26.57\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"346.1,-28.96 352.32,-24.92 344.94,-24.2 346.1,-28.96\"/></g><g class=\"edge\"><title>rule.trial&#45;&gt;rule.retired</title><path fill=\"none\" stroke=\"#59636e\" d=\"M219.28,-43.54C226.3,-40.37 233.3,-37.21 239.91,-34.22\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"240.73,-36.55 246.1,-31.43 238.71,-32.08 240.73,-36.55\"/></g><g class=\"node\"><title>rule.pending</title><path fill=\"none\" stroke=\"#59636e\" d=\"M181.56,-26.4C181.56,-26.4 130.09,-26.4 130.09,-26.4 126.35,-26.4 122.62,-22.67 122.62,-18.93 122.62,-18.93 122.62,-11.47 122.62,-11.47 122.62,-7.73 126.35,-4 130.09,-4 130.09,-4 181.56,-4 181.56,-4 185.3,-4 189.03,-7.73 189.03,-11.47 189.03,-11.47 189.03,-18.93 189.03,-18.93 189.03,-22.67 185.3,-26.4 181.56,-26.4\"/><path fill=\"none\" stroke=\"#59636e\" d=\"M182.9,-30.4C182.9,-30.4 128.75,-30.4 128.75,-30.4 123.69,-30.4 118.62,-25.33 118.62,-20.27 118.62,-20.27 118.62,-10.13 118.62,-10.13 118.62,-5.07 123.69,0 128.75,0 128.75,0 182.9,0 182.9,0 187.96,0 193.03,-5.07 193.03,-10.13 193.03,-10.13 193.03,-20.27 193.03,-20.27 193.03,-25.33 187.96,-30.4 182.9,-30.4\"/><text text-anchor=\"middle\" x=\"155.83\" y=\"-11.6\" font-size=\"12.00\" fill=\"#1f2328\">pending</text></g><g class=\"edge\"><title>rule.trial&#45;&gt;rule.pending</title><path fill=\"none\" stroke=\"#59636e\" d=\"M155.83,-43.54C155.83,-42.03 155.83,-40.51 155.83,-39.02\"/><polygon fill=\"#59636e\" stroke=\"#59636e\" points=\"158.28,-39.32 155.83,-32.32 153.38,-39.32 158.28,-39.32\"/></g></g></svg>"
  },
  "sources": {
   "loop.admitting:always[ceilingIsZero]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 42,
    "text": "{ guard: 'ceilingIsZero', target: 'stopped', actions: 'refuseZeroCeiling', meta: cite('BUDGET-2') },"
   },
   "loop.admitting:always[costCeilingUnpriced]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 43,
    "text": "{ guard: 'costCeilingUnpriced', target: 'stopped', actions: 'refuseUnpriced', meta: cite('BUDGET-6'), }"
   },
   "loop.admitting:always[toolsAreFaulty]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 49,
    "text": "{ guard: 'toolsAreFaulty', target: 'stopped', actions: 'refuseTools', meta: cite('ANSWER-5', 'VERB-5'), }"
   },
   "loop.admitting:always[hooksAreFaulty]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 55,
    "text": "{ guard: 'hooksAreFaulty', target: 'stopped', actions: 'refuseHooks', meta: cite('HOOK-1') },"
   },
   "loop.admitting:always[memoriesAreFaulty]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 56,
    "text": "{ guard: 'memoriesAreFaulty', target: 'stopped', actions: 'refuseMemories', meta: cite('MEMORY-4') },"
   },
   "loop.admitting:always": {
    "file": "spec/loop/charts/loop.ts",
    "line": 57,
    "text": "{ target: 'running', actions: 'announceStart', meta: cite('LOOP-1', 'EVENT-1') },"
   },
   "loop.running:cancel": {
    "file": "spec/loop/charts/loop.ts",
    "line": 63,
    "text": "cancel: { target: 'closing', actions: ['stopCancelled', 'abort', 'haltCalls'], meta: cite('CANCEL-1', 'CANCEL-2', 'CANCEL-3', 'CANCEL-4', 'DELEGATE-8'), }"
   },
   "loop.running:deadline": {
    "file": "spec/loop/charts/loop.ts",
    "line": 68,
    "text": "deadline: { target: 'closing', actions: ['stopAtDeadline', 'abort', 'haltCalls'], meta: cite('BUDGET-8', 'CANCEL-4'), }"
   },
   "loop.running:steer": {
    "file": "spec/loop/charts/loop.ts",
    "line": 73,
    "text": "steer: { actions: 'noteMessage', meta: cite('STEER-1', 'STEER-2', 'STEER-3') },"
   },
   "loop.running:turn.spent": {
    "file": "spec/loop/charts/loop.ts",
    "line": 74,
    "text": "'turn.spent': { actions: ['addSpend', 'announceSpend'], meta: cite('USAGE-1', 'USAGE-2', 'USAGE-3', 'USAGE-4'), }"
   },
   "loop.running.ready:always[turnCeilingReached]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 83,
    "text": "{ guard: 'turnCeilingReached', target: '#closing', actions: 'stopAtTurns', meta: cite('BUDGET-1'), }"
   },
   "loop.running.ready:always[messageWaits]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 89,
    "text": "{ guard: 'messageWaits', actions: ['takeMessages', 'startAfresh'], meta: cite('STEER-1') },"
   },
   "loop.running.ready:always[justCompacted]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 90,
    "text": "{ guard: 'justCompacted', target: 'asking', meta: cite('COMPACT-6') },"
   },
   "loop.running.ready:always": {
    "file": "spec/loop/charts/loop.ts",
    "line": 91,
    "text": "{ target: 'measuring', meta: cite('COMPACT-1') },"
   },
   "loop.running.measuring:history.measured[contextIsFull]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 98,
    "text": "{ guard: 'contextIsFull', target: 'compacting', actions: 'startCompaction', meta: cite('COMPACT-1'), }"
   },
   "loop.running.measuring:history.measured": {
    "file": "spec/loop/charts/loop.ts",
    "line": 104,
    "text": "{ target: 'asking', meta: cite('LOOP-1') },"
   },
   "loop.running.compacting:summary.started": {
    "file": "spec/loop/charts/loop.ts",
    "line": 110,
    "text": "'summary.started': { actions: 'countTurn', meta: cite('COMPACT-4') },"
   },
   "loop.running.compacting:compaction.done[overflowed]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 112,
    "text": "{ guard: 'overflowed', target: 'cutting', meta: cite('RECOVER-2') },"
   },
   "loop.running.compacting:compaction.done": {
    "file": "spec/loop/charts/loop.ts",
    "line": 113,
    "text": "{ target: 'weighing', actions: 'noteCompaction', meta: cite('COMPACT-4', 'COMPACT-6') },"
   },
   "loop.running.overflowed:history.measured": {
    "file": "spec/loop/charts/loop.ts",
    "line": 121,
    "text": "'history.measured': { target: 'compacting', actions: ['noteOverflow', 'startOverflowCompaction'], meta: cite('RECOVER-1'), }"
   },
   "loop.running.cutting:history.cut[isShorter]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 132,
    "text": "{ guard: 'isShorter', target: 'weighing', actions: 'noteCompaction', meta: cite('RECOVER-1') },"
   },
   "loop.running.cutting:history.cut": {
    "file": "spec/loop/charts/loop.ts",
    "line": 133,
    "text": "{ target: '#closing', actions: 'stopOverflowed', meta: cite('RECOVER-3') },"
   },
   "loop.running.asking:request.replied[repeatsAgain]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 141,
    "text": "{ guard: 'repeatsAgain', target: 'weighing', actions: ['noteReply', 'countRepeat'], meta: cite('RECOVER-8'), }"
   },
   "loop.running.asking:request.replied": {
    "file": "spec/loop/charts/loop.ts",
    "line": 147,
    "text": "{ target: 'weighing', actions: ['noteReply', 'forgetRepeats'], meta: cite('LOOP-1') },"
   },
   "loop.running.asking:request.failed[firstOverflow]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 150,
    "text": "{ guard: 'firstOverflow', target: 'overflowed', meta: cite('RECOVER-1', 'RECOVER-3') },"
   },
   "loop.running.asking:request.failed": {
    "file": "spec/loop/charts/loop.ts",
    "line": 151,
    "text": "{ target: '#closing', actions: 'stopFailed', meta: cite('LOOP-11') },"
   },
   "loop.running.weighing:always[costUnobservable]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 158,
    "text": "{ guard: 'costUnobservable', target: '#closing', actions: 'stopCostUnknown', meta: cite('BUDGET-7'), }"
   },
   "loop.running.weighing:always[inputUnobservable]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 164,
    "text": "{ guard: 'inputUnobservable', target: '#closing', actions: 'stopInputUnknown', meta: cite('BUDGET-4'), }"
   },
   "loop.running.weighing:always[outputUnobservable]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 170,
    "text": "{ guard: 'outputUnobservable', target: '#closing', actions: 'stopOutputUnknown', meta: cite('BUDGET-4'), }"
   },
   "loop.running.weighing:always[costCeilingReached]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 176,
    "text": "{ guard: 'costCeilingReached', target: '#closing', actions: 'stopAtCost', meta: cite('BUDGET-5'), }"
   },
   "loop.running.weighing:always[inputCeilingReached]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 182,
    "text": "{ guard: 'inputCeilingReached', target: '#closing', actions: 'stopAtInput', meta: cite('BUDGET-3'), }"
   },
   "loop.running.weighing:always[outputCeilingReached]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 188,
    "text": "{ guard: 'outputCeilingReached', target: '#closing', actions: 'stopAtOutput', meta: cite('BUDGET-3'), }"
   },
   "loop.running.weighing:always": {
    "file": "spec/loop/charts/loop.ts",
    "line": 194,
    "text": "{ target: 'reading', meta: cite('BUDGET-3', 'BUDGET-5') },"
   },
   "loop.running.reading:always[modelRefused]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 200,
    "text": "{ guard: 'modelRefused', target: '#closing', actions: 'stopRefusal', meta: cite('LOOP-13', 'LOOP-15'), }"
   },
   "loop.running.reading:always[repeatCeilingReached]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 206,
    "text": "{ guard: 'repeatCeilingReached', target: '#closing', actions: 'stopNoProgress', meta: cite('RECOVER-7'), }"
   },
   "loop.running.reading:always[callsWereCut]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 212,
    "text": "{ guard: 'callsWereCut', target: 'ready', actions: ['failTruncatedCalls', 'dropReply'], meta: cite('LOOP-5', 'LOOP-14'), }"
   },
   "loop.running.reading:always[textWasCut]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 218,
    "text": "{ guard: 'textWasCut', target: '#closing', actions: 'stopIncomplete', meta: cite('LOOP-6', 'LOOP-15'), }"
   },
   "loop.running.reading:always[hasCalls]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 224,
    "text": "{ guard: 'hasCalls', target: 'calling', actions: ['startBatch', 'openBatch', 'dropReply'], meta: cite('LOOP-2'), }"
   },
   "loop.running.reading:always[modelIsDone]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 230,
    "text": "{ guard: 'modelIsDone', target: 'concluding', actions: 'dropReply', meta: cite('LOOP-1') },"
   },
   "loop.running.reading:always": {
    "file": "spec/loop/charts/loop.ts",
    "line": 231,
    "text": "{ target: 'ready', actions: 'dropReply', meta: cite('LOOP-4', 'LOOP-17') },"
   },
   "loop.running.calling:batch.done[noticeIsDue]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 237,
    "text": "{ guard: 'noticeIsDue', target: 'weighing', actions: ['closeBatch', 'tellOfRepeats'], meta: cite('RECOVER-6'), }"
   },
   "loop.running.calling:batch.done": {
    "file": "spec/loop/charts/loop.ts",
    "line": 243,
    "text": "{ target: 'weighing', actions: 'closeBatch', meta: cite('LOOP-4') },"
   },
   "loop.running.calling:budget.wanted": {
    "file": "spec/loop/charts/loop.ts",
    "line": 245,
    "text": "'budget.wanted': { actions: 'tellWhatIsLeft', meta: cite('DELEGATE-5') },"
   },
   "loop.running.calling:child.asked": {
    "file": "spec/loop/charts/loop.ts",
    "line": 246,
    "text": "'child.asked': { actions: 'countTurn', meta: cite('DELEGATE-6') },"
   },
   "loop.running.calling:child.spent": {
    "file": "spec/loop/charts/loop.ts",
    "line": 247,
    "text": "'child.spent': { actions: 'addSpend', meta: cite('DELEGATE-6') },"
   },
   "loop.running.calling:call.deferred": {
    "file": "spec/loop/charts/loop.ts",
    "line": 248,
    "text": "'call.deferred': { target: 'suspended', actions: 'suspend', meta: cite('APPROVAL-7') },"
   },
   "loop.running.suspended:resume[setupChanged]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 255,
    "text": "{ guard: 'setupChanged', target: '#closing', actions: ['refuseResumption', 'haltCalls'], meta: cite('APPROVAL-9'), }"
   },
   "loop.running.suspended:resume": {
    "file": "spec/loop/charts/loop.ts",
    "line": 261,
    "text": "{ target: 'calling', actions: 'relayDecision', meta: cite('APPROVAL-8') },"
   },
   "loop.running.concluding:always[messageWaits]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 267,
    "text": "{ guard: 'messageWaits', target: 'ready', meta: cite('STEER-1') },"
   },
   "loop.running.concluding:always[answerMissingAgain]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 268,
    "text": "{ guard: 'answerMissingAgain', target: '#closing', actions: 'stopUnstructured', meta: cite('ANSWER-3'), }"
   },
   "loop.running.concluding:always[answerMissing]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 274,
    "text": "{ guard: 'answerMissing', target: 'ready', actions: ['nudge', 'noteNudge'], meta: cite('ANSWER-3'), }"
   },
   "loop.running.concluding:always[hasStopHooks]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 280,
    "text": "{ guard: 'hasStopHooks', target: 'consulting', meta: cite('HOOK-7') },"
   },
   "loop.running.concluding:always": {
    "file": "spec/loop/charts/loop.ts",
    "line": 281,
    "text": "{ target: '#closing', actions: 'stopCompleted', meta: cite('LOOP-1', 'ANSWER-1') },"
   },
   "loop.running.consulting:hooks.proceeded[messageWaits]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 288,
    "text": "{ guard: 'messageWaits', target: 'ready', meta: cite('STEER-1') },"
   },
   "loop.running.consulting:hooks.proceeded": {
    "file": "spec/loop/charts/loop.ts",
    "line": 289,
    "text": "{ target: '#closing', actions: 'stopCompleted', meta: cite('HOOK-7') },"
   },
   "loop.running.consulting:hooks.failed[messageWaits]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 292,
    "text": "{ guard: 'messageWaits', target: 'ready', meta: cite('STEER-1') },"
   },
   "loop.running.consulting:hooks.failed": {
    "file": "spec/loop/charts/loop.ts",
    "line": 293,
    "text": "{ target: '#closing', actions: 'stopCompleted', meta: cite('HOOK-10') },"
   },
   "loop.running.consulting:hooks.blocked[continuationsSpent]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 296,
    "text": "{ guard: 'continuationsSpent', target: '#closing', actions: 'stopExhausted', meta: cite('HOOK-9'), }"
   },
   "loop.running.consulting:hooks.blocked": {
    "file": "spec/loop/charts/loop.ts",
    "line": 302,
    "text": "{ target: 'ready', actions: ['relayStopHook', 'withdrawAnswer'], meta: cite('HOOK-8', 'HOOK-11'), }"
   },
   "loop.closing:always[hasCalls]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 316,
    "text": "{ guard: 'hasCalls', actions: ['skipCalls', 'dropReply'], meta: cite('LOOP-7', 'FOLLOW-2') },"
   },
   "loop.closing:always[batchIsClosed]": {
    "file": "spec/loop/charts/loop.ts",
    "line": 317,
    "text": "{ guard: 'batchIsClosed', target: 'stopped', meta: cite('LOOP-9') },"
   },
   "loop.closing:batch.done": {
    "file": "spec/loop/charts/loop.ts",
    "line": 319,
    "text": "on: { 'batch.done': { actions: 'closeBatch', meta: cite('LOOP-7', 'FOLLOW-2') } },"
   },
   "request.sending:model.replied": {
    "file": "spec/loop/charts/request.ts",
    "line": 84,
    "text": "'model.replied': { target: 'replied', meta: cite('LOOP-1', 'USAGE-1') },"
   },
   "request.sending:model.failed[retriesSpent]": {
    "file": "spec/loop/charts/request.ts",
    "line": 86,
    "text": "{ guard: 'retriesSpent', target: 'failed', meta: cite('RETRY-3') },"
   },
   "request.sending:model.failed[providerAsksForRetry]": {
    "file": "spec/loop/charts/request.ts",
    "line": 87,
    "text": "{ guard: 'providerAsksForRetry', target: 'waiting', actions: ['backOff', 'countRetry'], meta: cite('RETRY-20'), }"
   },
   "request.sending:model.failed[providerForbidsRetry]": {
    "file": "spec/loop/charts/request.ts",
    "line": 93,
    "text": "{ guard: 'providerForbidsRetry', target: 'failed', meta: cite('RETRY-20') },"
   },
   "request.sending:model.failed[failureIsTransient]": {
    "file": "spec/loop/charts/request.ts",
    "line": 94,
    "text": "{ guard: 'failureIsTransient', target: 'waiting', actions: ['backOff', 'countRetry'], meta: cite('RETRY-1', 'RETRY-4', 'RETRY-5', 'RETRY-7'), }"
   },
   "request.sending:model.failed": {
    "file": "spec/loop/charts/request.ts",
    "line": 100,
    "text": "{ target: 'failed', meta: cite('RETRY-2', 'RETRY-6') },"
   },
   "request.waiting:wait.elapsed": {
    "file": "spec/loop/charts/request.ts",
    "line": 104,
    "text": "waiting: { on: { 'wait.elapsed': { target: 'sending', meta: cite('RETRY-1') } } },"
   },
   "compaction.eliding:history.elided[summaryIsWorthATurn]": {
    "file": "spec/loop/charts/compaction.ts",
    "line": 54,
    "text": "{ guard: 'summaryIsWorthATurn', target: 'summarising', meta: cite('COMPACT-3', 'COMPACT-8') },"
   },
   "compaction.eliding:history.elided": {
    "file": "spec/loop/charts/compaction.ts",
    "line": 55,
    "text": "{ target: 'done', actions: 'announceElision', meta: cite('COMPACT-2') },"
   },
   "compaction.summarising:request.replied[summaryIsUsable]": {
    "file": "spec/loop/charts/compaction.ts",
    "line": 63,
    "text": "{ guard: 'summaryIsUsable', target: 'done', actions: ['foldHistory', 'announceSummary'], meta: cite('COMPACT-3', 'COMPACT-7'), }"
   },
   "compaction.summarising:request.replied": {
    "file": "spec/loop/charts/compaction.ts",
    "line": 69,
    "text": "{ target: 'done', actions: ['warnOfFailure', 'announceSummary'], meta: cite('COMPACT-5') },"
   },
   "compaction.summarising:request.failed": {
    "file": "spec/loop/charts/compaction.ts",
    "line": 71,
    "text": "'request.failed': { target: 'done', actions: ['warnOfFailure', 'announceSummary'], meta: cite('COMPACT-5'), }"
   },
   "batch:call.closed": {
    "file": "spec/loop/charts/batch.ts",
    "line": 118,
    "text": "'call.closed': { actions: 'countClosed', meta: cite('LOOP-7') },"
   },
   "batch:halt": {
    "file": "spec/loop/charts/batch.ts",
    "line": 119,
    "text": "halt: { target: '.draining', actions: ['skipRest', 'giveUpRest'], meta: cite('CANCEL-1', 'FOLLOW-2') },"
   },
   "batch.inspecting:call.inspected[delegateIsNext]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 126,
    "text": "{ guard: 'delegateIsNext', target: 'planning', meta: cite('DELEGATE-12') },"
   },
   "batch.inspecting:call.inspected[mayRunAlongside]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 127,
    "text": "{ guard: 'mayRunAlongside', target: 'filling', actions: ['startCall', 'countOpened'], meta: cite('BATCH-1'), }"
   },
   "batch.inspecting:call.inspected[noneOpen]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 133,
    "text": "{ guard: 'noneOpen', target: 'draining', actions: ['startCall', 'countOpened'], meta: cite('BATCH-2'), }"
   },
   "batch.inspecting:call.inspected": {
    "file": "spec/loop/charts/batch.ts",
    "line": 139,
    "text": "{ target: 'draining', meta: cite('BATCH-2') },"
   },
   "batch.planning:delegation.planned": {
    "file": "spec/loop/charts/batch.ts",
    "line": 146,
    "text": "'delegation.planned': { target: 'delegating', actions: 'notePlan', meta: cite('DELEGATE-11', 'DELEGATE-13'), }"
   },
   "batch.delegating:call.inspected": {
    "file": "spec/loop/charts/batch.ts",
    "line": 156,
    "text": "'call.inspected': { target: 'grouping', actions: ['startCall', 'countOpened'], meta: cite('DELEGATE-1'), }"
   },
   "batch.grouping:always[groupHasStarted]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 165,
    "text": "{ guard: 'groupHasStarted', target: 'draining', meta: cite('DELEGATE-12') },"
   },
   "batch.grouping:always": {
    "file": "spec/loop/charts/batch.ts",
    "line": 166,
    "text": "{ target: 'delegating', meta: cite('DELEGATE-11') },"
   },
   "batch.filling:always[noneLeft]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 172,
    "text": "{ guard: 'noneLeft', target: 'draining', meta: cite('LOOP-4') },"
   },
   "batch.filling:always[hasRoom]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 173,
    "text": "{ guard: 'hasRoom', target: 'inspecting', meta: cite('BATCH-1') },"
   },
   "batch.draining:always[allClosed]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 179,
    "text": "{ guard: 'allClosed', target: 'done', meta: cite('LOOP-7') },"
   },
   "batch.draining:always[noneOpen]": {
    "file": "spec/loop/charts/batch.ts",
    "line": 180,
    "text": "{ guard: 'noneOpen', target: 'inspecting', meta: cite('BATCH-2') },"
   },
   "tool-call.resolving:always[routed]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 113,
    "text": "{ guard: 'routed', target: 'admitting', actions: 'warnRouted', meta: cite('VERB-4') },"
   },
   "tool-call.resolving:always": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 114,
    "text": "{ target: 'admitting', meta: cite('LOOP-2', 'VERB-3') },"
   },
   "tool-call.admitting:always[besideAnswer]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 119,
    "text": "{ guard: 'besideAnswer', target: 'closed', actions: 'refuseBesideAnswer', meta: cite('ANSWER-4') },"
   },
   "tool-call.admitting:always[unpublished]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 120,
    "text": "{ guard: 'unpublished', target: 'closed', actions: ['warnUnpublished', 'refuseUnpublished'], meta: cite('GATE-1'), }"
   },
   "tool-call.admitting:always[argumentsOversized]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 126,
    "text": "{ guard: 'argumentsOversized', target: 'closed', actions: 'refuseOversized', meta: cite('GATE-2') },"
   },
   "tool-call.admitting:always[argumentsMalformed]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 127,
    "text": "{ guard: 'argumentsMalformed', target: 'closed', actions: 'refuseMalformed', meta: cite('LOOP-3', 'GATE-3'), }"
   },
   "tool-call.admitting:always[argumentsInvalid]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 133,
    "text": "{ guard: 'argumentsInvalid', target: 'closed', actions: 'refuseInvalid', meta: cite('GATE-4', 'ANSWER-2'), }"
   },
   "tool-call.admitting:always[hasScope]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 139,
    "text": "{ guard: 'hasScope', target: 'scoping', meta: cite('SCOPE-1') },"
   },
   "tool-call.admitting:always": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 140,
    "text": "{ target: 'admitted', meta: cite('LOOP-2') },"
   },
   "tool-call.scoping:scope.checked[inScope]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 148,
    "text": "{ guard: 'inScope', target: 'admitted', meta: cite('SCOPE-1') },"
   },
   "tool-call.scoping:scope.checked": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 149,
    "text": "{ target: 'closed', actions: 'refuseOutOfScope', meta: cite('SCOPE-1') },"
   },
   "tool-call.scoping:halt": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 151,
    "text": "halt: { target: 'closed', actions: 'recordSkipped', meta: cite('CANCEL-1') },"
   },
   "tool-call.admitted:always[needsApproval]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 156,
    "text": "{ guard: 'needsApproval', target: 'approving', meta: cite('APPROVAL-3', 'APPROVAL-6') },"
   },
   "tool-call.admitted:always": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 157,
    "text": "{ target: 'cleared', meta: cite('LOOP-2', 'APPROVAL-5') },"
   },
   "tool-call.approving:approval.granted": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 163,
    "text": "'approval.granted': { target: 'cleared', meta: cite('APPROVAL-3') },"
   },
   "tool-call.approving:approval.refused": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 164,
    "text": "'approval.refused': { target: 'closed', actions: 'refuseUnapproved', meta: cite('APPROVAL-2') },"
   },
   "tool-call.approving:approval.deferred": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 165,
    "text": "'approval.deferred': { actions: 'reportDeferral', meta: cite('APPROVAL-7') },"
   },
   "tool-call.approving:halt": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 166,
    "text": "halt: { target: 'closed', actions: 'recordSkipped', meta: cite('CANCEL-1', 'APPROVAL-10') },"
   },
   "tool-call.cleared:always[hasBeforeHooks]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 171,
    "text": "{ guard: 'hasBeforeHooks', target: 'screening', meta: cite('HOOK-2') },"
   },
   "tool-call.cleared:always": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 172,
    "text": "{ target: 'running', meta: cite('LOOP-2') },"
   },
   "tool-call.screening:hooks.proceeded": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 178,
    "text": "'hooks.proceeded': { target: 'running', meta: cite('HOOK-2', 'HOOK-12') },"
   },
   "tool-call.screening:hooks.blocked": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 179,
    "text": "'hooks.blocked': { target: 'closed', actions: 'refuseBlocked', meta: cite('HOOK-3') },"
   },
   "tool-call.screening:hooks.failed": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 180,
    "text": "'hooks.failed': { target: 'closed', actions: 'refuseUnscreened', meta: cite('HOOK-4') },"
   },
   "tool-call.screening:halt": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 181,
    "text": "halt: { target: 'closed', actions: 'recordSkipped', meta: cite('CANCEL-1') },"
   },
   "tool-call.running:child.unfunded": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 197,
    "text": "'child.unfunded': { target: 'closed', actions: 'refuseUnfunded', meta: cite('DELEGATE-7') },"
   },
   "tool-call.running:tool.finished": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 198,
    "text": "'tool.finished': { target: 'finished', actions: ['noteAnswer', 'limitResult'], meta: cite('LOOP-8', 'GATE-5'), }"
   },
   "tool-call.running:halt": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 203,
    "text": "halt: { target: 'closed', actions: 'recordInterrupted', meta: cite('FOLLOW-3') },"
   },
   "tool-call.running.dispatching:always[delegates]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 189,
    "text": "{ guard: 'delegates', target: 'child', meta: cite('DELEGATE-1') },"
   },
   "tool-call.running.dispatching:always": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 190,
    "text": "{ target: 'tool', meta: cite('LOOP-2') },"
   },
   "tool-call.finished:always[hasAfterHooks]": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 208,
    "text": "{ guard: 'hasAfterHooks', target: 'reviewing', meta: cite('HOOK-5') },"
   },
   "tool-call.finished:always": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 209,
    "text": "{ target: 'closed', actions: 'recordOutput', meta: cite('LOOP-4') },"
   },
   "tool-call.reviewing:hooks.proceeded": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 215,
    "text": "'hooks.proceeded': { target: 'closed', actions: ['limitResult', 'recordOutput'], meta: cite('HOOK-5', 'GATE-5'), }"
   },
   "tool-call.reviewing:halt": {
    "file": "spec/loop/charts/tool-call.ts",
    "line": 220,
    "text": "halt: { target: 'closed', actions: ['limitResult', 'recordOutput'], meta: cite('FOLLOW-3') },"
   },
   "approval.required:always[someoneCanBeAsked]": {
    "file": "spec/loop/charts/approval.ts",
    "line": 43,
    "text": "{ guard: 'someoneCanBeAsked', target: 'asking', meta: cite('APPROVAL-3') },"
   },
   "approval.required:always": {
    "file": "spec/loop/charts/approval.ts",
    "line": 44,
    "text": "{ target: 'refused', actions: 'reportNobody', meta: cite('APPROVAL-1', 'APPROVAL-11') },"
   },
   "approval.asking:approval.answered[allowed]": {
    "file": "spec/loop/charts/approval.ts",
    "line": 51,
    "text": "{ guard: 'allowed', target: 'granted', meta: cite('APPROVAL-3') },"
   },
   "approval.asking:approval.answered[deferred]": {
    "file": "spec/loop/charts/approval.ts",
    "line": 52,
    "text": "{ guard: 'deferred', target: 'deferred', actions: 'reportDeferral', meta: cite('APPROVAL-7') },"
   },
   "approval.asking:approval.answered": {
    "file": "spec/loop/charts/approval.ts",
    "line": 53,
    "text": "{ target: 'refused', actions: 'reportDenial', meta: cite('APPROVAL-2') },"
   },
   "approval.asking:approval.failed": {
    "file": "spec/loop/charts/approval.ts",
    "line": 55,
    "text": "'approval.failed': { target: 'refused', actions: 'reportFailure', meta: cite('APPROVAL-4') },"
   },
   "approval.deferred:approval.answered[allowed]": {
    "file": "spec/loop/charts/approval.ts",
    "line": 62,
    "text": "{ guard: 'allowed', target: 'granted', meta: cite('APPROVAL-8') },"
   },
   "approval.deferred:approval.answered": {
    "file": "spec/loop/charts/approval.ts",
    "line": 63,
    "text": "{ target: 'refused', actions: 'reportDenial', meta: cite('APPROVAL-8') },"
   },
   "hooks.calling:hook.answered[failedAfterCall]": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 48,
    "text": "{ guard: 'failedAfterCall', target: 'advancing', actions: ['warnOfFailure', 'addNote'], meta: cite('HOOK-6'), }"
   },
   "hooks.calling:hook.answered[afterCall]": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 54,
    "text": "{ guard: 'afterCall', target: 'advancing', actions: 'addNote', meta: cite('HOOK-5', 'HOOK-6') },"
   },
   "hooks.calling:hook.answered[proceeds]": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 55,
    "text": "{ guard: 'proceeds', target: 'advancing', meta: cite('HOOK-13') },"
   },
   "hooks.calling:hook.answered[blocks]": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 56,
    "text": "{ guard: 'blocks', target: 'blocked', meta: cite('HOOK-3', 'HOOK-8', 'HOOK-13') },"
   },
   "hooks.calling:hook.answered": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 57,
    "text": "{ target: 'failed', actions: 'warnOfFailure', meta: cite('HOOK-4', 'HOOK-10') },"
   },
   "hooks.advancing:always[allHaveRun]": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 64,
    "text": "{ guard: 'allHaveRun', target: 'proceeded', meta: cite('HOOK-13') },"
   },
   "hooks.advancing:always": {
    "file": "spec/loop/charts/hooks.ts",
    "line": 65,
    "text": "{ target: 'calling', meta: cite('HOOK-13') },"
   },
   "delegation.asking:budget.left": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 69,
    "text": "on: { 'budget.left': { target: 'inspecting', actions: 'noteWhatIsLeft', meta: cite('DELEGATE-5') } },"
   },
   "delegation.inspecting:call.inspected[childIsHarmless]": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 75,
    "text": "{ guard: 'childIsHarmless', target: 'gathering', actions: 'countChild', meta: cite('DELEGATE-11') },"
   },
   "delegation.inspecting:call.inspected": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 76,
    "text": "{ target: 'dividing', meta: cite('DELEGATE-12') },"
   },
   "delegation.gathering:always[groupIsComplete]": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 82,
    "text": "{ guard: 'groupIsComplete', target: 'dividing', meta: cite('DELEGATE-11') },"
   },
   "delegation.gathering:always": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 83,
    "text": "{ target: 'inspecting', meta: cite('DELEGATE-11') },"
   },
   "delegation.dividing:always[enoughToShare]": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 88,
    "text": "{ guard: 'enoughToShare', target: 'together', meta: cite('DELEGATE-13') },"
   },
   "delegation.dividing:always": {
    "file": "spec/loop/charts/delegation.ts",
    "line": 89,
    "text": "{ target: 'alone', meta: cite('DELEGATE-5', 'DELEGATE-12', 'DELEGATE-13') },"
   },
   "child.funding:always[nothingLeft]": {
    "file": "spec/loop/charts/child.ts",
    "line": 37,
    "text": "{ guard: 'nothingLeft', target: 'unfunded', meta: cite('DELEGATE-7') },"
   },
   "child.funding:always": {
    "file": "spec/loop/charts/child.ts",
    "line": 38,
    "text": "{ target: 'running', meta: cite('DELEGATE-1', 'DELEGATE-5') },"
   },
   "child.running:child.asked": {
    "file": "spec/loop/charts/child.ts",
    "line": 45,
    "text": "'child.asked': { actions: 'reportTurn', meta: cite('DELEGATE-6') },"
   },
   "child.running:child.spent": {
    "file": "spec/loop/charts/child.ts",
    "line": 46,
    "text": "'child.spent': { actions: 'reportSpend', meta: cite('DELEGATE-6') },"
   },
   "child.running:child.finished": {
    "file": "spec/loop/charts/child.ts",
    "line": 47,
    "text": "'child.finished': { target: 'ended', meta: cite('DELEGATE-2', 'DELEGATE-10') },"
   },
   "pack.requested:always[askingAfterAbsent]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 67,
    "text": "{ guard: 'askingAfterAbsent', target: 'refused', actions: 'refuseUnknown', meta: cite('PACK-7') },"
   },
   "pack.requested:always[onlyAsking]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 68,
    "text": "{ guard: 'onlyAsking', target: 'installed', meta: cite('PACK-10') },"
   },
   "pack.requested:always[offered]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 69,
    "text": "{ guard: 'offered', target: 'discovered', meta: cite('PACK-4') },"
   },
   "pack.requested:always[absent]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 70,
    "text": "{ guard: 'absent', target: 'refused', actions: ['auditUnknown', 'refuseUnknown'], meta: cite('PACK-7'), }"
   },
   "pack.requested:always[unauthorised]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 76,
    "text": "{ guard: 'unauthorised', target: 'refused', actions: ['auditUnauthorised', 'refuseUnauthorised'], meta: cite('PACK-9'), }"
   },
   "pack.requested:always[unacceptable]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 82,
    "text": "{ guard: 'unacceptable', target: 'refused', actions: ['auditUnfit', 'refuseUnfit'], meta: cite('PACK-13'), }"
   },
   "pack.requested:always": {
    "file": "spec/packs/pack-chart.ts",
    "line": 88,
    "text": "{ target: 'saving', meta: cite('PACK-7', 'PACK-9') },"
   },
   "pack.discovered:always[unacceptable]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 93,
    "text": "{ guard: 'unacceptable', target: 'refused', actions: ['auditUnclean', 'refuseUnclean'], meta: cite('PACK-1', 'PACK-6'), }"
   },
   "pack.discovered:always[unauthorised]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 99,
    "text": "{ guard: 'unauthorised', target: 'refused', actions: ['auditUnauthorised', 'refuseUnauthorised'], meta: cite('PACK-9'), }"
   },
   "pack.discovered:always": {
    "file": "spec/packs/pack-chart.ts",
    "line": 105,
    "text": "{ target: 'linted', meta: cite('PACK-4') },"
   },
   "pack.linted:always[widensReads]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 110,
    "text": "{ guard: 'widensReads', target: 'readsCompared', actions: 'dropRead', meta: cite('PACK-5') },"
   },
   "pack.linted:always": {
    "file": "spec/packs/pack-chart.ts",
    "line": 111,
    "text": "{ target: 'readsCompared', meta: cite('PACK-5') },"
   },
   "pack.readsCompared:always[widensWrites]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 116,
    "text": "{ guard: 'widensWrites', target: 'writesCompared', actions: 'dropWrite', meta: cite('PACK-5') },"
   },
   "pack.readsCompared:always": {
    "file": "spec/packs/pack-chart.ts",
    "line": 117,
    "text": "{ target: 'writesCompared', meta: cite('PACK-5') },"
   },
   "pack.writesCompared:always[widensTriggers]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 122,
    "text": "{ guard: 'widensTriggers', target: 'saving', actions: 'dropSense', meta: cite('PACK-5') },"
   },
   "pack.writesCompared:always": {
    "file": "spec/packs/pack-chart.ts",
    "line": 123,
    "text": "{ target: 'saving', meta: cite('PACK-5') },"
   },
   "pack.saving:change.saved[removing]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 131,
    "text": "{ guard: 'removing', target: 'removed', actions: 'auditChange', meta: cite('PACK-7') },"
   },
   "pack.saving:change.saved": {
    "file": "spec/packs/pack-chart.ts",
    "line": 132,
    "text": "{ target: 'installed', actions: 'auditChange', meta: cite('PACK-4', 'PACK-12') },"
   },
   "pack.installed:assessed[filesChanged]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 140,
    "text": "{ guard: 'filesChanged', target: 'unavailable', actions: 'noteChanged', meta: cite('PACK-8') },"
   },
   "pack.installed:assessed[disabled]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 141,
    "text": "{ guard: 'disabled', target: 'disabled', meta: cite('PACK-7') },"
   },
   "pack.installed:assessed[grantMissing]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 142,
    "text": "{ guard: 'grantMissing', target: 'unavailable', actions: 'noteNoGrant', meta: cite('PACK-10') },"
   },
   "pack.installed:assessed[bindingMissing]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 143,
    "text": "{ guard: 'bindingMissing', target: 'unavailable', actions: 'noteNoBinding', meta: cite('PACK-10'), }"
   },
   "pack.installed:assessed[programMissing]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 149,
    "text": "{ guard: 'programMissing', target: 'unavailable', actions: 'noteNoProgram', meta: cite('PACK-10'), }"
   },
   "pack.installed:assessed[sandboxMissing]": {
    "file": "spec/packs/pack-chart.ts",
    "line": 155,
    "text": "{ guard: 'sandboxMissing', target: 'unavailable', actions: 'noteNoSandbox', meta: cite('PACK-10'), }"
   },
   "pack.installed:assessed": {
    "file": "spec/packs/pack-chart.ts",
    "line": 161,
    "text": "{ target: 'available', meta: cite('PACK-10') },"
   },
   "invocation.resolving:resolved[packUnknown]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 82,
    "text": "{ guard: 'packUnknown', target: 'ended', actions: 'refuseUnknownPack', meta: cite('PACK-7', 'EXEC-18'), }"
   },
   "invocation.resolving:resolved[filesChanged]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 88,
    "text": "{ guard: 'filesChanged', target: 'ended', actions: 'refuseChanged', meta: cite('PACK-8') },"
   },
   "invocation.resolving:resolved[disabled]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 89,
    "text": "{ guard: 'disabled', target: 'ended', actions: 'refuseDisabled', meta: cite('PACK-7') },"
   },
   "invocation.resolving:resolved[commandUnknown]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 90,
    "text": "{ guard: 'commandUnknown', target: 'ended', actions: 'refuseUnknownCommand', meta: cite('EXEC-1') },"
   },
   "invocation.resolving:resolved[inputInvalid]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 91,
    "text": "{ guard: 'inputInvalid', target: 'ended', actions: 'refuseInvalid', meta: cite('EXEC-1', 'EXEC-2', 'EXEC-3'), }"
   },
   "invocation.resolving:resolved[grantMissing]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 97,
    "text": "{ guard: 'grantMissing', target: 'ended', actions: 'refuseUngranted', meta: cite('EXEC-4') },"
   },
   "invocation.resolving:resolved[audienceTooWide]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 98,
    "text": "{ guard: 'audienceTooWide', target: 'ended', actions: 'refuseAudience', meta: cite('EXEC-5') },"
   },
   "invocation.resolving:resolved[bindingMissing]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 99,
    "text": "{ guard: 'bindingMissing', target: 'ended', actions: 'refuseUnbound', meta: cite('EXEC-9') },"
   },
   "invocation.resolving:resolved[programMissing]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 100,
    "text": "{ guard: 'programMissing', target: 'ended', actions: 'refuseNoProgram', meta: cite('PACK-10') },"
   },
   "invocation.resolving:resolved[sandboxMissing]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 101,
    "text": "{ guard: 'sandboxMissing', target: 'ended', actions: 'refuseNoSandbox', meta: cite('EXEC-14') },"
   },
   "invocation.resolving:resolved[awaitsConfirmation]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 102,
    "text": "{ guard: 'awaitsConfirmation', target: 'confirming', meta: cite('EXEC-6', 'EXEC-7', 'EXEC-21') },"
   },
   "invocation.resolving:resolved": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 103,
    "text": "{ target: 'executing', actions: ['noteAccess', 'mintBinding', 'runAdapter'], meta: cite('EXEC-9', 'EXEC-12'), }"
   },
   "invocation.confirming:approval.granted": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 114,
    "text": "'approval.granted': { target: 'resolving', actions: 'noteConfirmed', meta: cite('EXEC-8') },"
   },
   "invocation.confirming:approval.refused[nobodyToAsk]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 116,
    "text": "{ guard: 'nobodyToAsk', target: 'ended', actions: 'refuseUnasked', meta: cite('EXEC-6') },"
   },
   "invocation.confirming:approval.refused": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 117,
    "text": "{ target: 'ended', actions: 'refuseUnconfirmed', meta: cite('EXEC-6') },"
   },
   "invocation.executing:adapter.finished[writeInconclusive]": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 124,
    "text": "{ guard: 'writeInconclusive', target: 'ended', actions: ['noteOutcome', 'warnOfEffect', 'maskOutput'], meta: cite('EXEC-20'), }"
   },
   "invocation.executing:adapter.finished": {
    "file": "spec/packs/invocation-chart.ts",
    "line": 130,
    "text": "{ target: 'ended', actions: ['noteOutcome', 'maskOutput'], meta: cite('EXEC-10', 'EXEC-15', 'EXEC-17'), }"
   },
   "sense.resolving:resolved[packUnknown]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 69,
    "text": "{ guard: 'packUnknown', target: 'ended', actions: 'refuseUnknownPack', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[filesChanged]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 70,
    "text": "{ guard: 'filesChanged', target: 'ended', actions: 'refuseChanged', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[disabled]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 71,
    "text": "{ guard: 'disabled', target: 'ended', actions: 'refuseDisabled', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[triggerUnknown]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 72,
    "text": "{ guard: 'triggerUnknown', target: 'ended', actions: 'refuseUnknownTrigger', meta: cite('SENSE-2'), }"
   },
   "sense.resolving:resolved[grantMissing]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 78,
    "text": "{ guard: 'grantMissing', target: 'ended', actions: 'refuseUngranted', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[bindingMissing]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 79,
    "text": "{ guard: 'bindingMissing', target: 'ended', actions: 'refuseUnbound', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[programMissing]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 80,
    "text": "{ guard: 'programMissing', target: 'ended', actions: 'refuseNoProgram', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[sandboxMissing]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 81,
    "text": "{ guard: 'sandboxMissing', target: 'ended', actions: 'refuseNoSandbox', meta: cite('SENSE-2') },"
   },
   "sense.resolving:resolved[polling]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 82,
    "text": "{ guard: 'polling', target: 'polling', actions: 'noteSchedule', meta: cite('SENSE-1') },"
   },
   "sense.resolving:resolved[unsigned]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 83,
    "text": "{ guard: 'unsigned', target: 'ended', actions: 'refuseUnsigned', meta: cite('SENSE-4') },"
   },
   "sense.resolving:resolved": {
    "file": "spec/packs/sense-chart.ts",
    "line": 84,
    "text": "{ target: 'sifting', actions: ['maskOutput', 'nextEvent'], meta: cite('SENSE-4') },"
   },
   "sense.polling:adapter.finished[sourceAnswered]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 92,
    "text": "{ guard: 'sourceAnswered', target: 'sifting', actions: ['maskOutput', 'keepSchedule', 'nextEvent'], meta: cite('SENSE-1', 'SENSE-7'), }"
   },
   "sense.polling:adapter.finished": {
    "file": "spec/packs/sense-chart.ts",
    "line": 98,
    "text": "{ target: 'ended', actions: ['noteFailure', 'maskOutput', 'backOff'], meta: cite('SENSE-6') },"
   },
   "sense.sifting:event.offered[alreadySeen]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 106,
    "text": "{ guard: 'alreadySeen', actions: 'nextEvent', meta: cite('SENSE-1') },"
   },
   "sense.sifting:event.offered[inboxHasRoom]": {
    "file": "spec/packs/sense-chart.ts",
    "line": 107,
    "text": "{ guard: 'inboxHasRoom', actions: ['storeEvent', 'moveCursor', 'nextEvent'], meta: cite('SENSE-1', 'SENSE-5'), }"
   },
   "sense.sifting:event.offered": {
    "file": "spec/packs/sense-chart.ts",
    "line": 112,
    "text": "{ target: 'ended', actions: 'noteFull', meta: cite('SENSE-5') },"
   },
   "sense.sifting:events.exhausted": {
    "file": "spec/packs/sense-chart.ts",
    "line": 114,
    "text": "'events.exhausted': { target: 'ended', meta: cite('SENSE-1') },"
   },
   "task-call.asked:always[onlyReads]": {
    "file": "spec/rule-repair/task-call-chart.ts",
    "line": 22,
    "text": "{ guard: 'onlyReads', target: 'served', meta: cite('RULE-1') },"
   },
   "task-call.asked:always": {
    "file": "spec/rule-repair/task-call-chart.ts",
    "line": 23,
    "text": "{ target: 'unsupported', meta: cite('RULE-2') },"
   },
   "notice.reported:always[nothingMeasured]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 45,
    "text": "{ guard: 'nothingMeasured', target: 'quiet', meta: cite('NOTICE-2') },"
   },
   "notice.reported:always[onlyObserving]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 46,
    "text": "{ guard: 'onlyObserving', target: 'measured', meta: cite('NOTICE-8') },"
   },
   "notice.reported:always": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 47,
    "text": "{ target: 'measured', actions: 'countEvidence', meta: cite('VERDICT-5') },"
   },
   "notice.measured:always[alerting]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 52,
    "text": "{ guard: 'alerting', target: 'alerting', meta: cite('NOTICE-1') },"
   },
   "notice.measured:always[answersAlert]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 53,
    "text": "{ guard: 'answersAlert', target: 'recovered', meta: cite('NOTICE-5') },"
   },
   "notice.measured:always": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 54,
    "text": "{ target: 'quiet', meta: cite('NOTICE-1') },"
   },
   "notice.alerting:always[saysSomethingNew]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 59,
    "text": "{ guard: 'saysSomethingNew', target: 'raised', meta: cite('NOTICE-4') },"
   },
   "notice.alerting:always[cooledDown]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 60,
    "text": "{ guard: 'cooledDown', target: 'raised', meta: cite('NOTICE-4') },"
   },
   "notice.alerting:always": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 61,
    "text": "{ target: 'quiet', actions: 'countSuppressed', meta: cite('NOTICE-4') },"
   },
   "notice.raised:always[onlyObserving]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 67,
    "text": "{ guard: 'onlyObserving', target: 'observed', meta: cite('NOTICE-8') },"
   },
   "notice.raised:always[breakerTripped]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 68,
    "text": "{ guard: 'breakerTripped', target: 'quiet', meta: cite('NOTICE-6') },"
   },
   "notice.raised:always[windowFull]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 69,
    "text": "{ guard: 'windowFull', target: 'noticed', actions: ['callPerson', 'tripBreaker'], meta: cite('NOTICE-6'), }"
   },
   "notice.raised:always[breached]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 75,
    "text": "{ guard: 'breached', target: 'noticed', actions: ['postBreach', 'captureCase'], meta: cite('NOTICE-1'), }"
   },
   "notice.raised:always": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 81,
    "text": "{ target: 'noticed', actions: 'postTrend', meta: cite('NOTICE-3') },"
   },
   "notice.observed:always[breached]": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 86,
    "text": "{ guard: 'breached', target: 'noticed', actions: 'journalBreach', meta: cite('NOTICE-8') },"
   },
   "notice.observed:always": {
    "file": "spec/rule-repair/notice-chart.ts",
    "line": 87,
    "text": "{ target: 'noticed', actions: 'journalTrend', meta: cite('NOTICE-8') },"
   },
   "episode.due:always[nothingToDo]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 57,
    "text": "{ guard: 'nothingToDo', target: 'idle', meta: cite('REPAIR-2', 'NOTICE-6', 'NOTICE-8') },"
   },
   "episode.due:always": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 58,
    "text": "{ target: 'working', meta: cite('REPAIR-2') },"
   },
   "episode.working:rule.proposed[hasCandidate]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 65,
    "text": "{ guard: 'hasCandidate', actions: 'refuseForCandidate', meta: cite('REPAIR-3') },"
   },
   "episode.working:rule.proposed[alreadySaid]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 66,
    "text": "{ guard: 'alreadySaid', actions: 'suppressProposal', meta: cite('REPAIR-4') },"
   },
   "episode.working:rule.proposed": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 67,
    "text": "{ actions: ['addCandidate', 'noteCandidate'], meta: cite('REPAIR-3') },"
   },
   "episode.working:notice.acknowledged[namesOwnCandidate]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 70,
    "text": "{ guard: 'namesOwnCandidate', target: 'resolved', actions: 'noteAdded', meta: cite('REPAIR-5') },"
   },
   "episode.working:notice.acknowledged": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 71,
    "text": "{ actions: 'refuseAcknowledgement', meta: cite('REPAIR-5') },"
   },
   "episode.working:notice.resolved[hasCandidate]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 74,
    "text": "{ guard: 'hasCandidate', actions: 'refuseForCandidate', meta: cite('REPAIR-5') },"
   },
   "episode.working:notice.resolved[wellFounded]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 75,
    "text": "{ guard: 'wellFounded', target: 'resolved', actions: 'noteResolution', meta: cite('REPAIR-5') },"
   },
   "episode.working:notice.resolved": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 76,
    "text": "{ actions: 'refuseCitation', meta: cite('REPAIR-5') },"
   },
   "episode.working:agent.ended[lastAttempt]": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 79,
    "text": "{ guard: 'lastAttempt', target: 'abandoned', actions: 'noteFailure', meta: cite('REPAIR-7') },"
   },
   "episode.working:agent.ended": {
    "file": "spec/rule-repair/episode-chart.ts",
    "line": 80,
    "text": "{ target: 'postponed', actions: 'noteFailure', meta: cite('REPAIR-6', 'REPAIR-7') },"
   },
   "rule.candidate:always[onlyObserving]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 53,
    "text": "{ guard: 'onlyObserving', target: 'untouched', meta: cite('NOTICE-8') },"
   },
   "rule.candidate:always[noReplayLeft]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 54,
    "text": "{ guard: 'noReplayLeft', target: 'trial', meta: cite('VERDICT-4') },"
   },
   "rule.candidate:always[outOfTime]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 55,
    "text": "{ guard: 'outOfTime', target: 'trial', actions: 'noteBudget', meta: cite('VERDICT-7') },"
   },
   "rule.candidate:always": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 56,
    "text": "{ target: 'replaying', meta: cite('VERDICT-2') },"
   },
   "rule.replaying:replayed[madeSomethingWorse]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 63,
    "text": "{ guard: 'madeSomethingWorse', target: 'retired', actions: 'noteRegression', meta: cite('VERDICT-3'), }"
   },
   "rule.replaying:replayed[mendedAFailure]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 69,
    "text": "{ guard: 'mendedAFailure', target: 'active', actions: 'noteGain', meta: cite('VERDICT-1', 'VERDICT-2'), }"
   },
   "rule.replaying:replayed[failureWasJudged]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 75,
    "text": "{ guard: 'failureWasJudged', target: 'retired', actions: 'noteNoGain', meta: cite('VERDICT-3') },"
   },
   "rule.replaying:replayed": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 76,
    "text": "{ target: 'trial', actions: 'noteUndecided', meta: cite('VERDICT-4') },"
   },
   "rule.trial:tallied[tooFewSessions]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 84,
    "text": "{ guard: 'tooFewSessions', target: 'pending', meta: cite('VERDICT-5') },"
   },
   "rule.trial:tallied[didBetter]": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 85,
    "text": "{ guard: 'didBetter', target: 'active', actions: 'noteTrialPassed', meta: cite('VERDICT-1', 'VERDICT-6'), }"
   },
   "rule.trial:tallied": {
    "file": "spec/rule-repair/rule-chart.ts",
    "line": 91,
    "text": "{ target: 'retired', actions: 'noteTrialFailed', meta: cite('VERDICT-6') },"
   }
  },
  "requirements": {
   "LOOP-1": {
    "level": "MUST",
    "statement": "A run gives the model the prompt, instruction and tools, and ends `completed` with the text of a whole response that calls nothing.",
    "reason": "This is the loop's plain job."
   },
   "LOOP-2": {
    "level": "MUST",
    "statement": "A call that nothing forbids runs exactly once.",
    "reason": "A skipped call stalls the task, and a repeated one repeats its effect."
   },
   "LOOP-3": {
    "level": "MUST",
    "statement": "A tool runs only if the model named it, and with the very arguments that the model sent.",
    "reason": "Repaired or partial arguments do something that nobody asked for."
   },
   "LOOP-4": {
    "level": "MUST",
    "statement": "A tool's output reaches the model in the next request, tied to its call.",
    "reason": "The model acts on what it believes happened."
   },
   "LOOP-5": {
    "level": "MUST",
    "statement": "A call that the model was still writing when its response was cut never runs.",
    "reason": "Arguments that happen to parse may still be half of what was meant."
   },
   "LOOP-6": {
    "level": "MUST",
    "statement": "A response that was cut short, broke off or failed is never reported as `completed`.",
    "reason": "The host would take a fragment for the answer."
   },
   "LOOP-7": {
    "level": "MUST",
    "statement": "Every call that stays in the conversation gets exactly one result, whatever became of it.",
    "reason": "The model must learn of each call, and the provider insists on it."
   },
   "LOOP-8": {
    "level": "MUST",
    "statement": "A tool that fails is not run again unasked, and costs the calls beside it nothing.",
    "reason": "It may have had its effect before it failed."
   },
   "LOOP-9": {
    "level": "MUST",
    "statement": "A run ends, within a bounded time and number of requests.",
    "reason": "A run that hangs or spins holds its host and spends its money."
   },
   "LOOP-11": {
    "level": "MUST",
    "statement": "A provider's error that is not overcome ends the run `failed`.",
    "reason": "A failure that reads as success is never looked into."
   },
   "LOOP-13": {
    "level": "MUST",
    "statement": "A refusal by the model is not retried, and is not reported as an empty success.",
    "reason": "Asking again costs money and gets the same answer."
   },
   "LOOP-14": {
    "level": "MUST",
    "statement": "No call of a truncated or refused response runs, and after a truncation each of its calls gets a failed result that is not empty, and the run goes on.",
    "reason": "The calls before the cut were planned together with the lost ones."
   },
   "LOOP-15": {
    "level": "MUST",
    "statement": "A response without calls that is cut short, and any refusal, stops the run `provider-incomplete`, with the `reason` `max_output_tokens`, `content_filter` or `refusal`, or the provider's own word for it.",
    "reason": "The host needs to tell these from success and from each other."
   },
   "LOOP-17": {
    "level": "MUST",
    "statement": "A paused turn is sent back as it is, with no new prompt, and the run goes on.",
    "reason": "A pause is not an answer."
   },
   "CANCEL-1": {
    "level": "MUST",
    "statement": "Once a cancel is answered, no tool, approval, hook or model request starts.",
    "reason": "A user who says stop means before the next effect."
   },
   "CANCEL-2": {
    "level": "MUST",
    "statement": "A cancelled run ends `cancelled`, also when it was waiting for the model, a retry, a tool, an approval or a hook.",
    "reason": "The host must not take it for a finished task or a fault."
   },
   "CANCEL-3": {
    "level": "MUST",
    "statement": "A cancelled run ends without waiting for a reply that may never come.",
    "reason": "Cancelling is how a user gets out of a hang."
   },
   "CANCEL-4": {
    "level": "MUST",
    "statement": "A run that is cancelled, or passes its deadline, closes its open request to the model.",
    "reason": "The provider goes on generating, and billing, for as long as someone listens."
   },
   "EVENT-1": {
    "level": "MUST",
    "statement": "A run's events open with `started` and close with one `finished` that agrees with its answer; a refused run sends only `refused`.",
    "reason": "A consumer needs to know where a run begins and ends."
   },
   "FOLLOW-2": {
    "level": "MUST",
    "statement": "After any ending, a further prompt makes a request that the provider accepts.",
    "reason": "Otherwise one cancel or ceiling ruins the conversation for good."
   },
   "FOLLOW-3": {
    "level": "MUST",
    "statement": "After an interruption, a call that finished keeps its output, and one that had started is not reported as never run.",
    "reason": "Misled about effects, the model repeats or forgets them."
   },
   "RETRY-1": {
    "level": "MUST",
    "statement": "After HTTP 408, 429 or 5xx, or a connection lost before the response began, the same request is sent again.",
    "reason": "These pass by themselves."
   },
   "RETRY-2": {
    "level": "MUST",
    "statement": "A request that the provider refuses for good is not sent again.",
    "reason": "It would be refused again."
   },
   "RETRY-3": {
    "level": "MUST",
    "statement": "A request is retried at most `max_retries` times, and then the run fails.",
    "reason": "An outage must not hold a run for ever."
   },
   "RETRY-4": {
    "level": "MUST",
    "statement": "A retry waits at least as long as `retry-after` asks.",
    "reason": "Coming back sooner prolongs a rate limit."
   },
   "RETRY-5": {
    "level": "MUST",
    "statement": "A stream that is reset, ends early, falls silent or reports a transient error before any output is sent again, and nothing of it is kept.",
    "reason": "Most failures of a long response come after HTTP 200."
   },
   "RETRY-6": {
    "level": "MUST",
    "statement": "An error that a stream reports after output, or that is not transient, fails the run without a retry.",
    "reason": "The provider has judged the request itself."
   },
   "RETRY-7": {
    "level": "MUST",
    "statement": "The wait before a retry starts at `back_off_ms` and doubles, up to 8 seconds; a jitter may shorten it, except under `loop.exact-back-off`.",
    "reason": "Clients that return at once keep a provider down."
   },
   "RETRY-20": {
    "level": "MUST",
    "statement": "The header `x-should-retry` decides whether a request is sent again, whatever its status.",
    "reason": "The provider knows best, and both OpenAI's and Anthropic's SDKs obey it first."
   },
   "BUDGET-1": {
    "level": "MUST",
    "statement": "A run that wants another turn after `max_turns` stops `max-turns`; one that answers on its last turn completes, and a retry is not a turn.",
    "reason": "This is the simplest guard against a model that never stops."
   },
   "BUDGET-2": {
    "level": "MUST",
    "statement": "A ceiling of zero refuses the run before any request.",
    "reason": "Zero is read as \"no limit\" by some and \"nothing\" by others."
   },
   "BUDGET-3": {
    "level": "MUST",
    "statement": "When reported tokens, cached ones included, reach a ceiling, the run stops with that ceiling's name, its `limit` and the total `reported`, before the turn's calls run or its answer counts.",
    "reason": "Past the budget no further effect is paid for."
   },
   "BUDGET-4": {
    "level": "MUST",
    "statement": "Under a token ceiling, a response without usage stops the run `budget-unobservable`, with the `name` of that limit, before its calls run.",
    "reason": "A ceiling that cannot be seen cannot be kept."
   },
   "BUDGET-5": {
    "level": "MUST",
    "statement": "When the cost reaches its ceiling, the run stops `max-cost`, with `limit_micro_usd` and `spent_micro_usd`, before the turn's calls run or its answer counts.",
    "reason": "Past the budget no further effect is paid for."
   },
   "BUDGET-6": {
    "level": "MUST",
    "statement": "A cost ceiling on a model that the rate card does not price refuses the run before any request.",
    "reason": "It could never bind."
   },
   "BUDGET-7": {
    "level": "MUST",
    "statement": "Under a cost ceiling, a response that cannot be priced stops the run `budget-unobservable`, with the `name` of that limit, before its calls run.",
    "reason": "Unknown cost would otherwise be free."
   },
   "BUDGET-8": {
    "level": "MUST",
    "statement": "When the deadline passes, the run stops `deadline` with its `limit_ms`, whatever it was waiting for.",
    "reason": "A deadline that waits for a hung tool is none."
   },
   "USAGE-1": {
    "level": "MUST",
    "statement": "Token totals that a completed run reports are the sums of what the provider reported, with cached tokens counted once; a resumed run may count from its start or from its resumption.",
    "reason": "The wires count cached tokens differently, and budgets rest on the sum."
   },
   "USAGE-2": {
    "level": "MUST",
    "statement": "A run reports its usage if every response had one, and leaves it absent otherwise.",
    "reason": "Zero or a partial sum would pass for a fact."
   },
   "USAGE-3": {
    "level": "MUST",
    "statement": "The cost is the sum of each response's price for the model that the provider reported, rounded half up to a micro-dollar and never negative, and it names the rate card's `source` and `as_of`.",
    "reason": "Two runtimes must charge the same run alike."
   },
   "USAGE-4": {
    "level": "MUST",
    "statement": "If one response cannot be priced, the run has no cost, and its events, if it has any, give the warning `unpriced-model` and no further `cost`.",
    "reason": "Unpriced is not free."
   },
   "GATE-1": {
    "level": "MUST",
    "statement": "A call to a tool that was not offered gets a failed result, and the run goes on; under `spec.loop` the host gets the warning `unpublished-tool`.",
    "reason": "The model can correct itself, and the work so far is kept."
   },
   "GATE-2": {
    "level": "MUST",
    "statement": "A call with over 64 KiB of arguments does not run, and is replayed without them.",
    "reason": "They would fill the window on every later turn."
   },
   "GATE-3": {
    "level": "MUST",
    "statement": "A call whose tool fails gets the tool's message, and the run goes on; one whose arguments are not a JSON object never runs, and under `loop.argument-feedback` gets a failed result.",
    "reason": "The model can correct itself."
   },
   "GATE-4": {
    "level": "MUST",
    "statement": "A call whose arguments break the tool's schema, or hold a field that it does not declare, does not run, and its failed result names the field.",
    "reason": "A tool would ignore the field and do something else than was meant."
   },
   "GATE-5": {
    "level": "MUST",
    "statement": "A result of over 256 KiB, notes included, is cut to at most that size and at least 200,000 bytes, between characters, with a mark of any wording.",
    "reason": "One huge result would wedge the conversation."
   },
   "BATCH-1": {
    "level": "MUST",
    "statement": "Neighbouring calls that change nothing and need no approval run together, at most eight at once.",
    "reason": "Reads are most of a run's calls."
   },
   "BATCH-2": {
    "level": "MUST",
    "statement": "Any other call, and every call of a run with hooks, runs alone and in the model's order.",
    "reason": "Its effect, approval or hook may depend on the calls before it."
   },
   "VERB-3": {
    "level": "MUST",
    "statement": "Every gate, hook and batch judges the tool that `tool_invoke` names and its arguments, never the verb.",
    "reason": "Otherwise one approval, or none, would cover every tool."
   },
   "VERB-4": {
    "level": "MUST",
    "statement": "A call that names a tool behind the verbs directly is treated as its `tool_invoke`, with the warning `unpublished-tool-routed`.",
    "reason": "Its meaning is plain, and refusing it only costs a turn."
   },
   "VERB-5": {
    "level": "MUST",
    "statement": "A tool behind the verbs that has the name of a verb or of one of the loop's own tools refuses the run.",
    "reason": "A call to that name would have two meanings."
   },
   "APPROVAL-1": {
    "level": "MUST",
    "statement": "With no approver, a call above the ceiling does not run, and gets a failed result that is not empty.",
    "reason": "Forgetting to set up approvals must be safe."
   },
   "APPROVAL-2": {
    "level": "MUST",
    "statement": "A call that needs approval has no effect unless it was allowed, and a denied call gets a failed result.",
    "reason": "This is the promise that an approval prompt makes."
   },
   "APPROVAL-3": {
    "level": "MUST",
    "statement": "The approver is asked once about each such call, sees its arguments, and an allowed call runs once.",
    "reason": "A yes covers what was shown, one time."
   },
   "APPROVAL-4": {
    "level": "MUST",
    "statement": "An approver that fails, or gives an answer that is not a decision, has denied.",
    "reason": "Only a yes is a yes."
   },
   "APPROVAL-5": {
    "level": "MUST",
    "statement": "A call is asked about exactly when its risk is above `approve_up_to`.",
    "reason": "Unattended runs need a line, and it is drawn by risk alone."
   },
   "APPROVAL-6": {
    "level": "MUST",
    "statement": "Nobody is asked about a call that an earlier gate refuses.",
    "reason": "Pointless prompts teach people to say yes."
   },
   "APPROVAL-7": {
    "level": "MUST",
    "statement": "A deferred approval stops the run `awaiting-approval` with a checkpoint, before the call runs or the model is asked again; under `spec.loop` the stop has a `checkpoint_id`.",
    "reason": "A person may answer tomorrow."
   },
   "APPROVAL-8": {
    "level": "MUST",
    "statement": "Resumed in any process, the run carries out the decision once, finishes the turn's other calls, and repeats nothing.",
    "reason": "A restart must neither lose nor double an effect."
   },
   "APPROVAL-9": {
    "level": "MUST",
    "statement": "Resuming stops the run `refused` if the tools or settings have changed.",
    "reason": "The approval was for what the tool was then."
   },
   "APPROVAL-10": {
    "level": "MUST",
    "statement": "A new prompt in place of the decision closes the waiting call without running it.",
    "reason": "Moving on is not consent."
   },
   "APPROVAL-11": {
    "level": "MUST",
    "statement": "Each call that needs approval is announced by `approval-required`, and the decision by `approval-resolved`, also when nobody could be asked.",
    "reason": "A silent denial looks like a model that did nothing."
   },
   "HOOK-1": {
    "level": "MUST",
    "statement": "A hook on an unknown point, or a stop hook that names tools, refuses the run with a reason, which names an unknown point.",
    "reason": "A guard that never fires is worse than none."
   },
   "HOOK-2": {
    "level": "MUST",
    "statement": "Before-call hooks see each call that they apply to, after its approval and before it runs.",
    "reason": "They have the last word on what will really run."
   },
   "HOOK-3": {
    "level": "MUST",
    "statement": "A call that a before-call hook blocks does not run, and the model gets the reason.",
    "reason": "That is what the hook is for."
   },
   "HOOK-4": {
    "level": "MUST",
    "statement": "A before-call hook that fails, is late, or answers nonsense or over 16 KiB blocks the call, with the warning `hook-failed`.",
    "reason": "A broken guard must not let everything through."
   },
   "HOOK-5": {
    "level": "MUST",
    "statement": "After-call hooks see the outcome of each call that ran, and of no other, and their notes reach the model with that result.",
    "reason": "A note that comes a turn late is about nothing."
   },
   "HOOK-6": {
    "level": "MUST",
    "statement": "An after-call hook that blocks or fails only adds a note, and the later ones still run; one that fails is named in its note, with the warning `hook-failed`.",
    "reason": "The effect has happened, and the model must know it."
   },
   "HOOK-7": {
    "level": "MUST",
    "statement": "Stop hooks see the final text of a run that is about to complete, and no other ending.",
    "reason": "A ceiling or a cancel is not theirs to overrule."
   },
   "HOOK-8": {
    "level": "MUST",
    "statement": "When a stop hook blocks, its reason goes to the model as a prompt, and the run takes another turn within its ceilings.",
    "reason": "That is how a host says that the work is not done."
   },
   "HOOK-9": {
    "level": "MUST",
    "statement": "A fourth block stops the run `stop-hook-exhausted`.",
    "reason": "The run must end, and must not pass for a success."
   },
   "HOOK-10": {
    "level": "MUST",
    "statement": "A stop hook that fails lets the run complete, with the warning `hook-failed`.",
    "reason": "A broken hook must not burn turns."
   },
   "HOOK-11": {
    "level": "MUST",
    "statement": "A block withdraws a structured answer, and the model may be reminded once more to give one.",
    "reason": "The answer was judged not good enough."
   },
   "HOOK-12": {
    "level": "MUST",
    "statement": "A hook cannot change a call's arguments.",
    "reason": "The changed call would have passed no gate."
   },
   "HOOK-13": {
    "level": "MUST",
    "statement": "The hooks at a point run in their order, and before a call or a stop the first that does not proceed decides.",
    "reason": "Authors must be able to predict which hook speaks."
   },
   "COMPACT-1": {
    "level": "MUST",
    "statement": "The conversation is compacted before a turn exactly when the last reported prompt, cached tokens counted once, or a quarter of its bytes, reaches 80% of the window, and each compaction has one `compacted` event.",
    "reason": "Later is an overflow, and sooner loses context for nothing."
   },
   "COMPACT-2": {
    "level": "MUST",
    "statement": "The oldest results lose their payload first, marked with the word `elided`, and the newest is always kept.",
    "reason": "That costs no turn."
   },
   "COMPACT-3": {
    "level": "MUST",
    "statement": "If that is not enough and 8 KiB or more can be folded, one turn without tools summarises the old history, and the first prompt and newest turn are kept.",
    "reason": "The task and its latest state must survive word for word."
   },
   "COMPACT-4": {
    "level": "MUST",
    "statement": "A summary turn counts against every ceiling and in the usage.",
    "reason": "It is paid for like any other."
   },
   "COMPACT-5": {
    "level": "MUST",
    "statement": "A summary that fails, is empty, cut or refused is not retried and replaces nothing, and the run goes on with the warning `summary-failed`.",
    "reason": "A failed summary must not erase the history."
   },
   "COMPACT-6": {
    "level": "MUST",
    "statement": "A count from before a compaction never causes another.",
    "reason": "It describes a conversation that is gone."
   },
   "COMPACT-7": {
    "level": "MUST",
    "statement": "Compaction never parts a call from its result or its reasoning, and the next request does not end with the model's own words.",
    "reason": "The provider would refuse it."
   },
   "COMPACT-8": {
    "level": "MUST",
    "statement": "With no window declared, results are elided from 192 KiB down to 96 KiB, and no summary is made.",
    "reason": "A conversation must not grow without bound, nor turns be spent on a guess."
   },
   "RECOVER-1": {
    "level": "MUST",
    "statement": "When the provider refuses a turn as too long, the conversation is compacted as if its size were the window, with a summary only if a turn is left for one, and the model is asked again.",
    "reason": "The declared window may be wrong or absent, and the same request would be refused for ever."
   },
   "RECOVER-2": {
    "level": "MUST",
    "statement": "If that leaves more than 80% of the refused size, the longest texts but for the run's own prompts are cut to 8 KiB, until it does not, with the warning `history-cut`.",
    "reason": "Compaction spares the first prompt and the newest result, and either can be too long by itself."
   },
   "RECOVER-3": {
    "level": "MUST",
    "statement": "The run stops `failed` if nothing could be shortened, or if the provider finds the next request too long as well.",
    "reason": "Each further try costs a summary. What was shortened stays so, and the next prompt starts from there."
   },
   "RECOVER-6": {
    "level": "MUST",
    "statement": "If the model asks for the same calls again after `repeats_before_notice` repeats, they run, and a prompt then tells it once that it repeats itself; the host gets the warning `repeated-call`.",
    "reason": "A model that is told usually tries something else."
   },
   "RECOVER-7": {
    "level": "MUST",
    "statement": "If the model asks for the same calls again after `max_repeats` repeats, they do not run, and the run stops `no-progress`.",
    "reason": "A model that is stuck otherwise spends the whole budget."
   },
   "RECOVER-8": {
    "level": "MUST",
    "statement": "A repeat is a turn with the same calls and results as the turn before it in the same run, and any other turn starts the count again.",
    "reason": "Waiting for a result that changes is progress, and so is trying again when the user asks."
   },
   "ANSWER-1": {
    "level": "MUST",
    "statement": "Under an output schema the model is offered `answer`, and a valid call to it, which meets the hooks but needs no approval, completes the run with those arguments as its output.",
    "reason": "A tool call works alike on every wire."
   },
   "ANSWER-2": {
    "level": "MUST",
    "statement": "An answer that breaks the schema gets a failed result that names the field, and the run goes on.",
    "reason": "The host relies on the shape without checking it."
   },
   "ANSWER-3": {
    "level": "MUST",
    "statement": "An ending in prose gets one reminder, with `answer` forced only from then on, and prose again stops the run `unstructured` with no output.",
    "reason": "Forcing it sooner would keep the model from working."
   },
   "ANSWER-4": {
    "level": "MUST",
    "statement": "Every call beside `answer` in one response is refused.",
    "reason": "The answer was written without their results."
   },
   "ANSWER-5": {
    "level": "MUST",
    "statement": "An output schema that is not for an object, or two tools of one name, `answer` included, refuses the run.",
    "reason": "No provider would take the request."
   },
   "SCOPE-1": {
    "level": "MUST",
    "statement": "A write that the scope refuses has no effect, and nobody is asked about it.",
    "reason": "The scope is a limit that no answer at a prompt can lift."
   },
   "DELEGATE-1": {
    "level": "MUST",
    "statement": "`delegate` starts a child whose conversation holds only the task, with the parent's instruction and tools but without `answer` and `delegate`.",
    "reason": "The point is to keep the work out of the parent conversation; one level keeps the tree bounded."
   },
   "DELEGATE-2": {
    "level": "MUST",
    "statement": "The call's result gives the `kind` of the child's stop, its turns and last text, and is failed unless the child completed; the parent goes on either way.",
    "reason": "The parent must not take half a job for a whole one, nor lose its own work over it."
   },
   "DELEGATE-5": {
    "level": "MUST",
    "statement": "A child's ceilings are what is left of its parent's, and it takes at most `delegate.max_turns` turns.",
    "reason": "A child with limits of its own makes those of the run meaningless."
   },
   "DELEGATE-6": {
    "level": "MUST",
    "statement": "A child's turns, tokens and cost count once towards its parent's totals and ceilings, however it ends.",
    "reason": "The host pays for the whole tree."
   },
   "DELEGATE-7": {
    "level": "MUST",
    "statement": "When nothing is left under a ceiling, `delegate` fails without a request.",
    "reason": "The first request of the child would already be over it."
   },
   "DELEGATE-8": {
    "level": "MUST",
    "statement": "A cancel or the deadline ends the children with the parent, and under `loop.time-left` a child's tools are told the parent's time left.",
    "reason": "A child that outlives its run acts with nobody watching."
   },
   "DELEGATE-10": {
    "level": "MUST",
    "statement": "An approval that is deferred inside a child ends that child, and its call does not run.",
    "reason": "A checkpoint holds one conversation. The parent can make the call itself, and wait."
   },
   "DELEGATE-11": {
    "level": "MUST",
    "statement": "Neighbouring delegates whose tools change nothing and need no approval run together, at most `delegate.parallel` at once, and report in the order of their calls.",
    "reason": "Independent searches are what delegates are mostly for."
   },
   "DELEGATE-12": {
    "level": "MUST",
    "statement": "Any other delegate, and every delegate of a run with hooks, runs alone, and no delegate runs beside an ordinary call.",
    "reason": "Two children that write would race, and two that ask would confuse the approver."
   },
   "DELEGATE-13": {
    "level": "MUST",
    "statement": "Children that run together get equal shares of the turns, tokens and cost that are left, rounded down; if a share would be zero, the first runs alone.",
    "reason": "With the whole remainder each, together they would spend a multiple of it."
   },
   "MEMORY-4": {
    "level": "MUST",
    "statement": "A repeated id, an empty summary, a `supersedes` that names no other memory, or a control or bidirectional character refuses the run.",
    "reason": "Part of a set may say the opposite of the whole, and hidden characters defeat a review."
   },
   "PACK-1": {
    "level": "MUST",
    "statement": "A pack with an unknown field, a command or trigger that has no rule, or a template that names no input fails lint and is not installed.",
    "reason": "What nobody wrote a rule for must not run."
   },
   "PACK-4": {
    "level": "MUST",
    "statement": "Installing copies the pack, so a later edit of its source changes nothing.",
    "reason": "What runs must be what was reviewed."
   },
   "PACK-5": {
    "level": "MUST",
    "statement": "An upgrade that adds or alters a command or trigger, widens a land, drops a confirmation, or changes the adapter or binding, drops the grants that this affects and no other.",
    "reason": "A grant covers the pack as it was when the grant was given."
   },
   "PACK-6": {
    "level": "MUST",
    "statement": "An upgrade that fails leaves the old version working.",
    "reason": "Trying an upgrade must be safe."
   },
   "PACK-7": {
    "level": "MUST",
    "statement": "A disabled pack runs nothing until it is enabled, and a removed one is unknown and leaves no grant or binding behind.",
    "reason": "An operator needs a switch, and a clean way out."
   },
   "PACK-8": {
    "level": "MUST",
    "statement": "A pack whose installed files have changed runs nothing until it is installed again.",
    "reason": "The grants were for other files."
   },
   "PACK-9": {
    "level": "MUST",
    "statement": "Installing, removing, enabling and disabling need the `install` grant, binding needs `bind`, and only the owner grants or revokes.",
    "reason": "Whoever can change a pack or its grants can do anything that it can."
   },
   "PACK-10": {
    "level": "MUST",
    "statement": "A pack's status names the first of grant, binding, program and sandbox that the principal lacks.",
    "reason": "A capability that is absent without a reason cannot be mended."
   },
   "PACK-12": {
    "level": "MUST",
    "statement": "Every request to change a pack, its grants or its bindings writes one audit record, without the secret.",
    "reason": "The log must show how a permission came to be."
   },
   "PACK-13": {
    "level": "MUST",
    "statement": "A binding is taken only for a credential that the pack names, and is void once an upgrade changes where it goes.",
    "reason": "A secret was entrusted to one destination."
   },
   "EXEC-1": {
    "level": "MUST",
    "statement": "A command that the pack lacks, or input that breaks its schema or has a field that it does not name, is refused before anything runs.",
    "reason": "The surface is all that exists."
   },
   "EXEC-2": {
    "level": "MUST",
    "statement": "A value fills one argument of a program, meets no shell, and is refused where it would be read as an option.",
    "reason": "Input comes from models and strangers."
   },
   "EXEC-3": {
    "level": "MUST",
    "statement": "A value cannot change a request's host, climb its path or add to its query.",
    "reason": "The policy was written for the request as the surface shows it."
   },
   "EXEC-4": {
    "level": "MUST",
    "statement": "A command runs only for a principal who holds the grant of its access, and no grant implies another.",
    "reason": "Permission to write is not permission to read, nor is owning the store."
   },
   "EXEC-5": {
    "level": "MUST",
    "statement": "A request whose audience is wider than the command's land is refused before anything runs.",
    "reason": "A result cannot be taken back from those who saw it."
   },
   "EXEC-6": {
    "level": "MUST",
    "statement": "A command that needs confirmation runs only after a yes, so not after a no, a failure to ask, or with nobody to ask.",
    "reason": "Only a yes is a yes."
   },
   "EXEC-7": {
    "level": "MUST",
    "statement": "The person is shown the arguments as they will be used, is asked again for each call, and is not asked about a call that would be refused.",
    "reason": "A yes covers what was shown, once."
   },
   "EXEC-8": {
    "level": "MUST",
    "statement": "A call whose grant was revoked, or whose pack was replaced, while it awaited confirmation does not run.",
    "reason": "A question can stay open for a long time."
   },
   "EXEC-9": {
    "level": "MUST",
    "statement": "The adapter gets the host's credential or the principal's own, never another principal's, and without one nothing runs.",
    "reason": "A principal acts only as themselves."
   },
   "EXEC-10": {
    "level": "MUST",
    "statement": "A bound secret is masked in output, errors and audit records.",
    "reason": "Programs and APIs echo what they are given."
   },
   "EXEC-12": {
    "level": "MUST",
    "statement": "A `read` command cannot change the workspace, and a `write` command can.",
    "reason": "The policy is enforced, whatever the pack's author claims."
   },
   "EXEC-14": {
    "level": "MUST",
    "statement": "With no sandbox a program does not run, unless the operator allows it, which the audit record says.",
    "reason": "Running unconfined is a decision, never a fallback."
   },
   "EXEC-15": {
    "level": "MUST",
    "statement": "A command that fails, or passes its deadline, ends with a code that says which, and output past its limit is cut and says so.",
    "reason": "A wrapped program must not hang or flood its caller."
   },
   "EXEC-17": {
    "level": "MUST",
    "statement": "Every invocation, run or refused, writes exactly one audit record with its principal, command and outcome.",
    "reason": "A log with gaps proves nothing."
   },
   "EXEC-18": {
    "level": "MUST",
    "statement": "A refusal names the first gate that fails, in the order of its chart.",
    "reason": "A script or a person mends one thing at a time, and must be told the same thing by every runtime."
   },
   "EXEC-20": {
    "level": "MUST",
    "statement": "A write that was sent and got no conclusive answer is not sent again, and its error and audit record say that it may have happened.",
    "reason": "A caller who is told only that it failed will do it twice."
   },
   "EXEC-21": {
    "level": "MUST",
    "statement": "A destructive command runs only after a yes, whatever its rule says of confirmation, and an upgrade that takes the mark away drops the `write` grant.",
    "reason": "What it deletes cannot be brought back."
   },
   "SENSE-1": {
    "level": "MUST",
    "statement": "A poll stores each event once, oldest first, by its key.",
    "reason": "Sources repeat themselves."
   },
   "SENSE-2": {
    "level": "MUST",
    "statement": "A trigger meets the gates of a command, with the `sense` grant, before its source is asked or its event stored.",
    "reason": "Listening uses the same account as acting."
   },
   "SENSE-4": {
    "level": "MUST",
    "statement": "A webhook is stored only if its body is signed with the principal's binding, and once however often it comes.",
    "reason": "Anyone can send a request, or send it again."
   },
   "SENSE-5": {
    "level": "MUST",
    "statement": "A full inbox says so, and the cursor stays before the first event that was not stored.",
    "reason": "A bound must delay events, never lose them."
   },
   "SENSE-6": {
    "level": "MUST",
    "statement": "Each failed poll in a row doubles the wait for the next, a good one restores it, and commands keep working.",
    "reason": "A source in trouble needs room, and one loop must not stop the other."
   },
   "SENSE-7": {
    "level": "MUST",
    "statement": "A poll cannot write, an event starts no command, and a bound secret in an event is masked.",
    "reason": "An event is data from outside."
   },
   "RULE-1": {
    "level": "MUST",
    "statement": "The task agent can list scopes, read a scope, search the live rules and ask for the status of any rule; a failure is answered as `{ok: false, error}`.",
    "reason": "Rules are pulled when they are wanted, and a bad call must not end a task."
   },
   "RULE-2": {
    "level": "MUST",
    "statement": "Any other tool name is answered as unsupported, and no call by the task agent changes a rule.",
    "reason": "An agent that can write its own rules learns to please the protocol."
   },
   "NOTICE-1": {
    "level": "MUST",
    "statement": "An outcome strictly under its threshold, 0.9 by default, posts a `breach` notice.",
    "reason": "Repair starts from a measured failure."
   },
   "NOTICE-2": {
    "level": "MUST",
    "statement": "A score that is null or missing is no evidence: it raises no notice, is no recovery and counts in no trial.",
    "reason": "An outage must not look like health."
   },
   "NOTICE-3": {
    "level": "MUST",
    "statement": "A trend metric alerts only by falling more than 0.15 from its peak, or by staying flat five times under 0.5; while it is measured and quiet, the tool metrics are not scored.",
    "reason": "Judges are noisy and cost money."
   },
   "NOTICE-4": {
    "level": "MUST",
    "statement": "A report with no signature that the session's last one lacked posts nothing, until a cool-down, if one is set, has passed.",
    "reason": "One fault needs one repair."
   },
   "NOTICE-5": {
    "level": "MUST",
    "statement": "A clean report after an alerting one is journalled as a recovery, and the same fault then posts again.",
    "reason": "A fault that returns is news."
   },
   "NOTICE-6": {
    "level": "MUST",
    "statement": "The notice after five in the window is `needs_human`; later ones are dropped, and no episode runs until an operator resumes repair.",
    "reason": "A flood of failures is not mended by a flood of rules."
   },
   "NOTICE-8": {
    "level": "MUST",
    "statement": "With `observe_only`, notices are journalled, and nothing is posted, repaired, replayed or changed.",
    "reason": "An operator can watch before letting it act."
   },
   "REPAIR-2": {
    "level": "MUST",
    "statement": "Only settling starts an episode, on the session's oldest pending notice; the repair agent has nine tools and sees only that episode's evidence, with credentials redacted.",
    "reason": "Repair is separate from the task, and its model may be another provider."
   },
   "REPAIR-3": {
    "level": "MUST",
    "statement": "An episode adds at most one rule over all its attempts, and adds it as a candidate.",
    "reason": "One change at a time can be judged."
   },
   "REPAIR-4": {
    "level": "MUST",
    "statement": "A proposal with the words of any rule, retired ones too, or close to a live rule in its scope, is suppressed.",
    "reason": "Asking again must not undo a verdict."
   },
   "REPAIR-5": {
    "level": "MUST",
    "statement": "An episode with a candidate ends by acknowledging it; one without ends by a resolution, where `duplicate` cites an active rule and `already_covered` a candidate.",
    "reason": "A notice is closed only for a reason that can be checked."
   },
   "REPAIR-6": {
    "level": "MUST",
    "statement": "An episode that passes a limit, stops calling tools, sends malformed arguments or loses its provider fails with that cause, and its notices stay pending.",
    "reason": "The repair agent is bounded like any other."
   },
   "REPAIR-7": {
    "level": "MUST",
    "statement": "After the third failed attempt the notices are set aside.",
    "reason": "One bad notice must not block its session or bill for ever."
   },
   "VERDICT-1": {
    "level": "MUST",
    "statement": "A rule becomes active only by a replay or a whole trial that speaks for it, and the verdict is stored with it.",
    "reason": "A proposal is a guess."
   },
   "VERDICT-2": {
    "level": "MUST",
    "statement": "A candidate is promoted if a replayed failure gains at least 0.05 and nothing regresses; the replay sees the active rules and that candidate only.",
    "reason": "The gain must be its own."
   },
   "VERDICT-3": {
    "level": "MUST",
    "statement": "A candidate is retired if a replayed win, or what it aims at, loses at least 0.05, or if failures were judged and none gained.",
    "reason": "A rule that does not help is a cost."
   },
   "VERDICT-4": {
    "level": "MUST",
    "statement": "A replay that fails, is not scored or never read the candidate decides nothing and keeps its reason; after three, only the trial is left.",
    "reason": "No evidence is not a verdict."
   },
   "VERDICT-5": {
    "level": "MUST",
    "statement": "A trial counts only sessions that read the candidate and were measured on the candidate's metrics, and decides nothing before five.",
    "reason": "A session that never saw a rule says nothing of it."
   },
   "VERDICT-6": {
    "level": "MUST",
    "statement": "A whole trial promotes if no session breached or the rate is at least 0.05 under that of all earlier sessions, and otherwise retires.",
    "reason": "A baseline of failures alone would flatter every rule."
   },
   "VERDICT-7": {
    "level": "MUST",
    "statement": "Past its budget a round starts no further replay, and a replay that waits too long for its environment is inconclusive.",
    "reason": "Replays may share an environment with the task."
   },
   "STEER-1": {
    "level": "MUST",
    "statement": "A message that was accepted reaches the model before the run completes, once, in a legal place, and in the order in which it was sent.",
    "reason": "The user believes that it was heard."
   },
   "STEER-2": {
    "level": "MUST",
    "statement": "A message erases neither the prompt, nor a call that has started, nor a result that has arrived.",
    "reason": "The model would lose its task, or repeat an effect."
   },
   "STEER-3": {
    "level": "MUST",
    "statement": "A message is not an answer to an open approval.",
    "reason": "The user has not said yes."
   }
  }
 }
};
